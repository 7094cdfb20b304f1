"""YOLO label files: where an image's is, and the samples that they make."""

import logging
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from yolotr.data.annotations.annotated import NO_AREA, REPEATED
from yolotr.data.annotations.shapes import Box
from yolotr.data.dataset import MAX_BOXES
from yolotr.data.formats.yolo_rows import Row, RowLayout, box_of, infer_layout, parse_row
from yolotr.errors import DataError, some
from yolotr.io.images import read_size
from yolotr.io.problems import NAMED_IN_LOGS, leave_out, note, report, skippable
from yolotr.ops.boxes import clip, extent, sides
from yolotr.structures import Labels, Sample
from yolotr.system.files import read_lines, suffix_of, walk_folders

log = logging.getLogger(__name__)

MAX_LABEL_BYTES = 16 << 20


def label_folder(folder: Path) -> Path:
    """YOLOv5's rule: the last `images` folder becomes `labels`. Without one, labels are beside the images."""
    components = list(folder.parts)
    for index in reversed(range(len(components))):
        if components[index] in ("images", "Images", "JPEGImages"):
            spellings = ("Labels", "labels") if components[index] == "Images" else ("labels", "Labels")
            components[index] = next(
                (name for name in spellings if Path(*components[:index], name).is_dir()), spellings[0]
            )
            break
    return Path(*components)


class LabelFinder:
    """Finds images' label files, from one listing of each folder."""

    def __init__(self) -> None:
        self._by_folder: dict[Path, dict[str, Path]] = {}

    def find(self, image: Path) -> Path | None:
        """`a.txt` for `a.jpg`; or else `A.TXT`, which Windows takes for the same; or else `a.jpg.txt`."""
        folder = image.parent
        if (labels := self._by_folder.get(folder)) is None:
            labels = self._by_folder[folder] = _labels_by_stem(folder)
        stem = _composed(image.stem)
        return labels.get(stem) or labels.get(f"/{stem.casefold()}") or labels.get(_composed(image.name))


def _labels_by_stem(folder: Path) -> dict[str, Path]:
    """After a slash, also by the stem in any letter case, unless a file other than a label has that very stem."""
    labels = {}
    others = set()
    for label_dir in dict.fromkeys((folder, label_folder(folder))):
        for name in walk_folders(label_dir, 0).get(label_dir, ()):
            if suffix_of(name) == ".txt":
                labels[_composed(name[:-4])] = label_dir / name
            else:
                others.add(_composed(name.rpartition(".")[0]))
    return labels | {f"/{stem.casefold()}": file for stem, file in labels.items() if stem not in others}


def _composed(name: str) -> str:
    """macOS stores `ë` as two characters."""
    return unicodedata.normalize("NFC", name)


def read_samples(
    labels: Mapping[Path, Path | None],
    class_ids: Sequence[int],
    layout: RowLayout,
    renumbered: Mapping[Path, Sequence[int]] | None = None,
) -> list[Sample]:
    """A sample for each image in `labels`. One without a label file is background.

    Args:
        class_ids: the data set's id for each id in a label file.
        renumbered: the same for folders of label files that have a list of classes of their own.
    """
    rows: dict[Path, list[Row]] = {}
    for image, file in labels.items():
        if file in rows:
            note("Pictures that share their label file with another picture", image)
        elif file:
            rows[file] = _read_rows(file)
    layout = infer_layout([row for members in rows.values() for row in members], layout)

    samples = []
    for image, file in labels.items():
        with skippable():
            size = read_size(image)
            ids = renumbered.get(file.parent, class_ids) if file and renumbered else class_ids
            samples.append(Sample(image, size, _labels(rows[file], ids, layout, size) if file else Labels.of()))
    if unlabelled := [image for image, file in labels.items() if file is None]:
        log.info(
            f"{len(unlabelled):,} of {len(labels):,} pictures have no label file and count as background: "
            f"{some(unlabelled, NAMED_IN_LOGS)}"
        )
    return samples


def _read_rows(file: Path) -> list[Row]:
    rows = []
    with skippable():
        if len(lines := read_lines(file, MAX_LABEL_BYTES)) > MAX_BOXES:
            raise DataError(f"{file}: more than the limit of {MAX_BOXES:,} boxes a picture")
        for number, line in lines:
            try:
                rows.append(parse_row(file, number, line))
            except DataError as error:
                report(str(error))
    return rows


def _labels(rows: Sequence[Row], class_ids: Sequence[int], layout: RowLayout, size: tuple[int, int]) -> Labels:
    objects: dict[tuple[int, Box], Row] = {}
    for row in rows:
        try:
            if objects.setdefault((_class_id(row, class_ids), box_of(row, layout, size)), row) is not row:
                leave_out(REPEATED, row.origin)
        except DataError as error:
            report(str(error))
    boxes = clip(np.array([box for _, box in objects]).reshape(-1, 4) * extent(size), size)
    labels = Labels.of(boxes, [class_id for class_id, _ in objects])
    # A click without a drag in a labelling tool leaves a box with no area.
    has_area = sides(boxes).min(1) > 0
    if has_area.all():
        return labels
    for row, kept in zip(objects.values(), has_area, strict=True):
        if not kept:
            leave_out(NO_AREA, row.origin)
    return labels[has_area]


def _class_id(row: Row, class_ids: Sequence[int]) -> int:
    if not row.class_id.is_integer() or not 0 <= row.class_id < len(class_ids):
        raise DataError(
            f"{row.origin}: class id {row.class_id:g} is out of range: "
            f"the data set has classes 0 to {len(class_ids) - 1}"
        )
    return class_ids[int(row.class_id)]
