"""The formats that a folder or a file is tried for. A new one is a module with a `Format`, and a line here."""

from yolotr.datasets.formats.coco import COCO
from yolotr.datasets.formats.cvat import CVAT
from yolotr.datasets.formats.label_studio import LABEL_STUDIO
from yolotr.datasets.formats.labelme import LABELME
from yolotr.datasets.formats.maa_split import MAA_SPLIT
from yolotr.datasets.formats.voc import VOC
from yolotr.datasets.formats.yolo_search import YOLO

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
