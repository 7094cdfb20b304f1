"""Telling results from other files: by a run folder's manifest, or where there is none, by what it holds."""

import csv
import json
import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from yolotr.errors import DataError
from yolotr.io.images import IMAGE_SUFFIXES, read_size
from yolotr.reporting import manifest
from yolotr.reporting.manifest import Manifest, matching
from yolotr.reporting.names import output_names
from yolotr.system.files import absolute, first_bytes
from yolotr.system.run_folders import (
    MANIFEST,
    SCORE_FILES,
    has_manifest,
    has_scores,
    is_default_project,
    is_training_folder,
)

_COPY_SUFFIXES = IMAGE_SUFFIXES | {".mp4"}
_EVIDENCE = (MANIFEST, "opt.yaml", "metrics.json", "predictions.json", "predictions.csv")


def results_in(folder: Path, copies: Mapping[str, Path] | None = None) -> set[str]:
    """The relative paths of the results in a folder. `copies` are the annotated names of known inputs."""
    if listed := Manifest.read(folder):
        return listed.results(folder)
    patterns: list[str] = []
    if is_training_folder(folder):
        patterns += [*manifest.TRAINING_FILES, *manifest.EPOCH_FILES, *manifest.TENSORBOARD_FILES]
    if has_scores(folder):
        patterns += [*SCORE_FILES, *manifest.PLOT_FILES, *manifest.GRID_FILES]
        if (folder / "predictions.json").is_file():
            patterns += manifest.COCO_FILES
        if not (folder / "images").is_dir():
            patterns += manifest.LABEL_FILES
    return matching(folder, patterns) | _detection_results(folder, copies or {})


def without_results(root: Path, files: Sequence[Path], destination: Path) -> list[Path]:
    """The files that are not results of runs in folders below `root`. `destination` is the coming run's folder."""
    root = absolute(root)
    destination = absolute(destination)
    paths = [absolute(file) for file in files]
    folders = {folder for parent in {path.parent for path in paths} for folder in (parent, *parent.parents)}
    results: set[Path] = set()
    unlisted: set[Path] = set()
    for folder in folders - {root, *root.parents}:
        if any((folder / name).is_file() for name in _EVIDENCE):
            results.update(folder / name for name in results_in(folder))
        if not has_manifest(folder) and _lies_like_a_run(folder, root, destination):
            unlisted.add(folder)
    if root == destination:  # results beside the user's images, unless they are all that there is to read
        root_results = {root / name for name in results_in(root)}
        if any(path not in root_results and path.suffix.lower() in _COPY_SUFFIXES for path in paths):
            results |= root_results
    return [
        file
        for file, path in zip(files, paths, strict=True)
        if path not in results and (not unlisted or unlisted.isdisjoint(path.parents))
    ]


def _lies_like_a_run(folder: Path, root: Path, destination: Path) -> bool:
    if is_default_project(folder.parent):
        return True
    in_project = folder.parent == destination.parent != root
    return in_project and bool(re.fullmatch(rf"(exp|{re.escape(destination.name)})\d*", folder.name))


def _detection_results(folder: Path, copies: Mapping[str, Path]) -> set[str]:
    """The files that are named after an input of which the folder shows a trace."""
    tables = {"predictions.json": _names_in_json(folder), "predictions.csv": _names_in_csv(folder)}
    results = {name for name, inputs in tables.items() if inputs is not None}
    inputs = [name for names in tables.values() for name in names or ()]
    inputs += [name for name, source in copies.items() if _is_annotated_copy(folder / name, source)]
    in_default_project = absolute(folder).parts[-3:-1] == ("runs", "detect")
    if not (inputs or results or in_default_project):
        return set()
    labels = matching(folder, manifest.LABEL_FILES)
    derived = matching(folder, ["crops/*/**/*.jpg", "attention/**/*_[0-9]*.jpg"])
    derived |= labels if in_default_project else set()
    stems = set(map(_stem, inputs)) | {stem for name in derived for stem in _input_stems(name)}
    results |= {name for name in labels if not stems.isdisjoint(_input_stems(name))}
    media = (name for name in matching(folder, ["**/*"]) if Path(name).suffix.lower() in _COPY_SUFFIXES)
    return results | derived | {name for name in media if _stem(name) in stems}


def _stem(name: str) -> str:
    return posixpath.splitext(name)[0]


def _input_stems(name: str) -> Collection[str]:
    """`crops/car/a/clip_7~2.jpg` is from `a/clip_7` or from `a/clip`."""
    stem = re.sub(r"^(crops/)?[^/]*/|~\d+$", "", _stem(name))
    return stem, re.sub(r"_\d+$", "", stem)


def _names_in_json(folder: Path) -> list[str] | None:
    path = folder / "predictions.json"
    if not re.match(rb'\[\n\{"image": ".*"detections": ', first_bytes(path, 1 << 13).replace(b"\r", b"")):
        return None
    with path.open("rb") as lines:
        quoted = [match[1] for line in lines if (match := re.match(rb'\{"image": ("(?:[^"\\]|\\.)*")', line))]
    sources = [absolute(Path(json.loads(text))) for text in dict.fromkeys(quoted)]
    return [name.as_posix() for name in output_names(sources)]


def _names_in_csv(folder: Path) -> list[str] | None:
    path = folder / "predictions.csv"
    if not first_bytes(path, 64).startswith(b"Image Name,Prediction,Confidence,x1"):
        return None
    with path.open(newline="", encoding="utf-8", errors="replace") as lines:
        return [row[0] for row in csv.reader(lines) if row][1:]


def _is_annotated_copy(file: Path, source: Path) -> bool:
    with suppress(OSError, DataError):
        if file.stat().st_size != source.stat().st_size:
            return file.suffix == ".mp4" or read_size(file) == read_size(source)
    return False
