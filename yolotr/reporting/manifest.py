"""Which files in a run folder are results. All others are the user's."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from yolotr.system.outputs import errors_naming
from yolotr.system.run_folders import MANIFEST

TRAINING_FILES = (
    "weights/last.pt", "weights/best.pt", "opt.yaml", "hyp.yaml", "results.csv", "results.png",
    "results_latest.csv", "results_latest.png", "train_batch*.jpg",
    "results_head.csv", "results_head.png", "results_head_latest.csv", "results_head_latest.png",
)  # fmt: skip
EPOCH_FILES = ("weights/epoch[0-9]*.pt",)
TENSORBOARD_FILES = ("events.out.tfevents.*",)
PLOT_FILES = ("confusion_matrix.png", "F1_curve.png", "P_curve.png", "PR_curve.png", "R_curve.png", "report.html")
GRID_FILES = ("val_batch0_labels.jpg", "val_batch0_pred.jpg")
COCO_FILES = ("predictions.json", "annotations.json")
LABEL_FILES = ("labels/**/*.txt", "labels_unknown/**/*.txt")


@dataclass
class Manifest:
    """A hidden list in the run folder, with a JSON pair a line. A result is entered before it is written.

    Attributes:
        files: results by their relative path, as detect.py lists its own.
        patterns: globs for the results of train.py and val.py, whose names are fixed.
        aside: the folder that results were being moved to, if a kill cut that short.
    """

    files: set[str] = field(default_factory=set)
    patterns: set[str] = field(default_factory=set)
    aside: str | None = None

    @classmethod
    def read(cls, folder: Path) -> "Manifest | None":
        """The folder's manifest, or None if it has none."""
        try:
            lines = (folder / MANIFEST).read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return None
        manifest = cls()
        for line in lines:
            with suppress(ValueError, TypeError):  # a line that a kill cut short
                kind, value = json.loads(line)
                if not _stays_inside(value):
                    continue
                if kind == "aside":
                    manifest.aside = value
                else:
                    (manifest.patterns if kind == "pattern" else manifest.files).add(value)
        return manifest

    def results(self, folder: Path) -> set[str]:
        """The listed results that exist, as relative paths."""
        listed = {name for name in self.files if os.path.isfile(folder / name)}  # noqa: PTH113  # Path's can raise
        return listed | matching(folder, self.patterns)

    def encoded(self) -> bytes:
        """The content of the file."""
        lines = [_line("pattern", pattern) for pattern in sorted(self.patterns)]
        lines += [_line("file", name) for name in sorted(self.files)]
        lines += [_line("aside", self.aside)] if self.aside else []
        return b"".join(lines)


def enter_result(folder: Path, name: str) -> Path:
    """List a file that is about to be written, and return its path."""
    with errors_naming(folder / name), (folder / MANIFEST).open("ab") as file:
        file.write(_line("file", Path(name).as_posix()))
    return folder / name


def matching(folder: Path, patterns: Iterable[str]) -> set[str]:
    """The files in `folder` that match any of the globs, as relative POSIX paths."""
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix() for path in paths if not path.is_dir()}


def _line(kind: str, value: str) -> bytes:
    return json.dumps([kind, value]).encode() + b"\n"


def _stays_inside(name: str) -> bool:
    return bool(name) and not Path(name).anchor and ".." not in re.split(r"[/\\]", name)
