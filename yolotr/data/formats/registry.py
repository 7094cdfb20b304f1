"""The formats that a folder or a file is tried for. A new one is a module with a `Format`, and a line here."""

from yolotr.data.formats.coco import COCO
from yolotr.data.formats.cvat import CVAT
from yolotr.data.formats.label_studio import LABEL_STUDIO
from yolotr.data.formats.labelme import LABELME
from yolotr.data.formats.maa_split import MAA_SPLIT
from yolotr.data.formats.voc import VOC
from yolotr.data.formats.yolo_search import YOLO

FORMATS = (
    MAA_SPLIT,
    COCO,
    VOC,
    CVAT,
    LABEL_STUDIO,
    LABELME,
    YOLO,
)
"""Of several in one folder, the first is read."""
