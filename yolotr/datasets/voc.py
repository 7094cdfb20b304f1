"""Data sets in Pascal VOC's XML, as labelImg, CVAT and Roboflow write it: a file for each picture."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from yolotr.datasets.annotated import Mark, PictureIndex, sample_of, split_named
from yolotr.datasets.dataset import SPLIT_WORDS, Dataset
from yolotr.datasets.problems import report, skippable
from yolotr.errors import DataError
from yolotr.ops.files import read_lines, refuse_above
from yolotr.structures import Sample

MAX_XML_BYTES = 16 << 20


class Annotation(NamedTuple):
    """`objects` are a name, an xyxy box and whether the object is difficult."""

    picture: str
    size: tuple[int, int]
    objects: list[tuple[str, tuple[float, float, float, float], bool]]


def is_voc(file: Path) -> bool:
    with file.open("rb") as stream:
        return b"<annotation" in stream.read(4096).replace(b"\0", b"")


def open_voc(folder: Path, files: Sequence[Path]) -> Dataset:
    """Splits come from `ImageSets/Main`, or else from the names of the folders. Classes are in alphabetical order."""
    annotations = {}
    for file in files:
        with skippable():
            if annotation := read_annotation(file):
                annotations[file] = annotation
    names = sorted({name for annotation in annotations.values() for name, _, _ in annotation.objects})
    if not names:
        raise DataError(f"{folder}: none of its XML files is a Pascal VOC annotation with an object")
    root = folder.parent if folder.name.lower() == "annotations" else folder
    ids, index = {name: i for i, name in enumerate(names)}, cache(lambda: PictureIndex(root))

    def read(own: Sequence[Path]) -> list[Sample]:
        samples = []
        for file in own:
            picture, size, objects = annotations[file]
            marks = [
                Mark(ids[name], box, "difficult" if difficult else "labels", f"{file}, object {number}")
                for number, (name, box, difficult) in enumerate(objects, 1)
            ]
            with skippable():
                # Files get renamed together, and the name inside is left as it was.
                candidates = [file.stem + Path(picture).suffix if Path(picture).suffix else file.name, picture]
                samples.append(sample_of(index().find(candidates, file, str(file)), size, marks, str(file)))
        return samples

    splits = _splits(root, annotations)
    return Dataset(folder, tuple(names), {split: partial(read, own) for split, own in splits.items()})


def _splits(root: Path, files: Mapping[Path, object]) -> dict[str, list[Path]]:
    splits = defaultdict(list)
    lists = [path for depth in ("", "*/", "*/*/") for path in sorted(root.glob(f"{depth}ImageSets/Main/*.txt"))]
    for path in lists:
        plain = path.stem in ("trainval", "default") and not path.with_stem("train").exists()
        if split := "train" if plain else SPLIT_WORDS.get(path.stem):
            for number, line in read_lines(path):
                if (file := path.parents[2] / "Annotations" / f"{line}.xml") in files:
                    splits[split].append(file)
                else:
                    report(f"{path}, line {number}: there is no annotation {file}")
    if splits:
        held = set(splits.get("val", ()))  # `trainval` includes it
        return {name: [f for f in own if name != "train" or f not in held] for name, own in splits.items()}
    for file in files:
        named = (split_named(part) for part in file.relative_to(root).parts[:-1] if part.lower() in SPLIT_WORDS)
        splits[next(named, None) or "train"].append(file)
    return splits


def read_annotation(file: Path) -> Annotation | None:
    """None for another kind of XML. VOC counts pixels from 1."""
    refuse_above(MAX_XML_BYTES, file)
    try:
        root = ElementTree.fromstring(file.read_bytes())
    except ParseError as error:
        raise DataError(f"{file}, line {error.position[0]}: broken XML: {str(error).partition(':')[0]}") from None
    except DefusedXmlException:
        raise DataError(f"{file}: XML entities are not read") from None
    except (LookupError, ValueError) as error:
        raise DataError(f"{file}: {error}; save it as UTF-8") from None
    if root.tag != "annotation":
        return None
    objects = []
    for number, each in enumerate(root.findall("object"), 1):
        what = f"{file}, object {number}"
        if not (name := each.findtext("name", "").strip()):
            raise DataError(f"{what}: has no <name>")
        x1, y1, x2, y2 = (_number(each, f"bndbox/{key}", what) for key in ("xmin", "ymin", "xmax", "ymax"))
        difficult = each.findtext("difficult", "").strip().lower() in ("1", "true")
        objects.append((name, (min(x1, x2) - 1, min(y1, y2) - 1, max(x1, x2), max(y1, y2)), difficult))
    height, width = (round(_number(root, f"size/{key}", str(file), "0")) for key in ("height", "width"))
    return Annotation(root.findtext("filename", "").strip(), (height, width), objects)


def _number(parent: Element, path: str, what: str, absent: str = "") -> float:
    text = (parent.findtext(path) or "").strip() or absent
    try:
        if math.isfinite(value := float(text.replace(",", "."))):
            return value
    except ValueError:
        pass
    raise DataError(f"{what}: <{path}> must be a number, not {text[:40]!r}")
