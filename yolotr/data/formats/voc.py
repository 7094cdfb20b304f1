"""Pascal VOC's XML, as labelImg, roLabelImg, CVAT, Label Studio and Roboflow write it: a file for each image."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from yolotr.data.annotations.annotated import Annotation, Mark, dataset_of, fixed
from yolotr.data.annotations.fields import as_class_name, as_number, is_true, read_xml
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.listing import Format, Listing, glimpse
from yolotr.data.annotations.shapes import Box, around_points, around_rectangle, around_turned_box
from yolotr.data.annotations.split_names import DEFAULT_SUBSET, SPLIT_WORDS
from yolotr.data.dataset import Dataset
from yolotr.errors import DataError
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.problems import leave_out, report, skippable
from yolotr.system.files import read_lines, suffix_of

MAX_XML_BYTES = 16 << 20
_TURNED_KEYS = ("cx", "cy", "w", "h", "angle")


def find_voc(listing: Listing) -> list[Path]:
    """Once there is one, any XML with an image's name counts, so that a damaged one is reported."""
    files = listing.files(".xml")
    if not any(map(_is_voc, files)):
        return []
    return [file for file in files if file.stem in listing.image_stems or _is_voc(file)]


def _is_voc(file: Path) -> bool:
    first_tag = re.search(rb"<(\w+)", re.sub(rb"(?s)<!--.*?-->", b"", glimpse(file)))
    return bool(first_tag and first_tag[1] == b"annotation")


def open_voc(listing: Listing, files: Sequence[Path]) -> Dataset:
    """Splits come from `ImageSets/Main`, or else from the names of the folders. Classes are in alphabetical order."""
    annotations = {}
    for file in files:
        with skippable():
            root = read_xml(file, MAX_XML_BYTES)
            if root.tag == "annotation":
                annotations[file] = _annotation(file, root)
            else:
                leave_out("XML files that are not Pascal VOC", file)
    names = sorted({mark.name for annotation in annotations.values() for mark in annotation.marks((0, 0))})

    splits = _listed_splits(listing, set(files))
    if splits:
        listed = {file for members in splits.values() for file in members}
        for file in files:
            if file not in listed:
                leave_out("annotations that are in no split of ImageSets/Main", file)
    else:
        for file in files:
            splits[listing.split_of(file) or "train"].append(file)
    placed = [
        replace(annotation, image=annotation.image._replace(split=split))
        for split, members in splits.items()
        for file in members
        if (annotation := annotations.get(file))
    ]
    return dataset_of(listing, names, placed)


def _listed_splits(listing: Listing, files: Collection[Path]) -> dict[str, list[Path]]:
    splits: dict[str, list[Path]] = defaultdict(list)
    for folder, names in listing.folders.items():
        if [name.lower() for name in folder.parts[-2:]] != ["imagesets", "main"]:
            continue
        lists = {name[:-4].lower(): folder / name for name in names if suffix_of(name) == ".txt"}
        words = SPLIT_WORDS | {DEFAULT_SUBSET: "train"}
        if not any(SPLIT_WORDS.get(stem) == "train" for stem in lists):
            words["trainval"] = "train"
        for stem, path in lists.items():
            if stem in words:
                splits[words[stem]] += _read_image_set(path, files)
    held = set(splits.get("val", ()))  # `trainval` includes it
    if "train" in splits:
        splits["train"] = [file for file in splits["train"] if file not in held]
    return defaultdict(list, {split: list(dict.fromkeys(members)) for split, members in splits.items() if members})


def _read_image_set(path: Path, files: Collection[Path]) -> list[Path]:
    members = []
    folders = [path.parents[2] / folder for folder in ("Annotations", "annotations")]
    for number, line in read_lines(path):
        name = line.strip('"').replace("\\", "/")
        stems = [name, name.rpartition(".")[0]] if suffix_of(name) in IMAGE_SUFFIXES else [name]
        candidates = (folder / f"{stem}{suffix}" for folder in folders for stem in stems for suffix in (".xml", ".XML"))
        if file := next((candidate for candidate in candidates if candidate in files), None):
            members.append(file)
        else:
            report(f"{path}, line {number}: there is no annotation {folders[0] / name}.xml")
    return members


def _annotation(file: Path, root: Element) -> Annotation:
    from_label_studio = _text(root, "owner/name") == "Label Studio"
    from_cvat = _text(root, "source/annotation") == _text(root, "source/image") == "Unknown"
    first_pixel = 0 if from_label_studio or from_cvat else 1
    marks = []
    for number, element in enumerate(root.findall("object"), 1):
        origin = f"{file}, object {number}"
        if is_true(element.findtext("deleted")):
            leave_out("objects that are marked as deleted", origin)
            continue
        if not (name := _text(element, "name")):
            raise DataError(f"{origin}: has no <name>")
        box = _box(element, first_pixel, origin)
        difficult = is_true(element.findtext("difficult"))
        marks.append(Mark(as_class_name(name), box, origin, "difficult" if difficult else "labels"))
    height, width = (round(_number(root, f"size/{side}", str(file), "0")) for side in ("height", "width"))

    # Files get renamed together, and the name inside is left as it was.
    written = _text(root, "filename")
    suffix = suffix_of(written) if suffix_of(written) in IMAGE_SUFFIXES else ""
    names = (file.stem + suffix, written) if written else (file.stem,)
    return Annotation(ImageRef(file, names, uploaded=from_label_studio), str(file), (height, width), fixed(marks))


def _box(element: Element, first_pixel: int, origin: str) -> Box:
    if _text(element, "robndbox/cx"):
        x, y, width, height, angle = (_number(element, f"robndbox/{key}", origin) for key in _TURNED_KEYS)
        return around_rectangle((x, y), width, height, angle)
    if not _text(element, "bndbox/xmin") and (corners := _corners(element, origin)):
        box = around_points(corners)
    else:
        x1, y1, x2, y2 = (_number(element, f"bndbox/{key}", origin) for key in ("xmin", "ymin", "xmax", "ymax"))
        box = min(x1, x2) - first_pixel, min(y1, y2) - first_pixel, max(x1, x2), max(y1, y2)
    return around_turned_box(box, math.radians(_rotation(element, origin)))


def _corners(element: Element, origin: str) -> list[tuple[float, float]]:
    """Of a polygon: `<pt><x>` in LabelMe's XML, and `<x1>`, `<y1>`, ... elsewhere."""
    corners = [(_number(point, "x", origin), _number(point, "y", origin)) for point in element.findall("polygon/pt")]
    for shape in element:
        numbers = [child.tag[1:] for child in shape if re.fullmatch(r"x\d+", child.tag)]
        corners += [(_number(shape, f"x{n}", origin), _number(shape, f"y{n}", origin)) for n in numbers]
    return corners


def _rotation(element: Element, origin: str) -> float:
    """CVAT's degrees about the centre: an element in its VOC export, and `rotation=30.0` in its LabelMe export."""
    if (attributes := element.find("attributes")) is None:
        return 0.0
    for attribute in attributes:
        if _text(attribute, "name") == "rotation":
            return _number(attribute, "value", origin, "0")
    written = re.search(r"\brotation=(-?\d{1,9}(\.\d+)?)", attributes.text or "")
    return float(written[1]) if written else 0.0


def _text(parent: Element, path: str) -> str:
    """A path has one tag or two. Looking them up in turn is several times faster than ElementTree's own paths."""
    outer, _, tag = path.rpartition("/")
    holder = parent.find(outer) if outer else parent
    return "" if holder is None else holder.findtext(tag, "").strip()


def _number(parent: Element, path: str, origin: str, absent: str = "") -> float:
    text = _text(parent, path) or absent
    try:
        return as_number(text)
    except ValueError:
        raise DataError(f"{origin}: <{path}> must be a number, not {text[:40]!r}") from None


VOC = Format("Pascal VOC XML", find_voc, open_voc, per_image=True)
