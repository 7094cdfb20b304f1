"""Knowing a run folder by its place or its files. Data sets and sources both leave such folders out."""

from pathlib import Path

from yolotr.system.files import first_bytes, is_hidden

MANIFEST = ".yolotr-results"
"""The hidden file that lists a run folder's results."""
SCORE_FILES = ("metrics.json", "confusion_matrix.csv")
SETTINGS_FILES = ("opt.yaml", "hyp.yaml")
_COMMANDS = ("train", "val", "detect")


def is_run_folder(folder: Path) -> bool:
    """Whether `folder` holds the results of train.py, val.py or detect.py, itself or as `runs` does."""
    if folder.name == "runs":
        has_commands = any((folder / command).is_dir() for command in _COMMANDS)
        return has_commands or all(path.is_dir() or is_hidden(path) for path in folder.iterdir())
    return is_default_project(folder) or has_manifest(folder) or has_scores(folder) or _has_all(folder, SETTINGS_FILES)


def is_default_project(folder: Path) -> bool:
    """Whether `folder` is `runs/train`, `runs/val` or `runs/detect`."""
    return folder.parent.name == "runs" and folder.name in _COMMANDS


def has_manifest(folder: Path) -> bool:
    """Whether a run has listed its results in `folder`."""
    return (folder / MANIFEST).is_file()


def has_scores(folder: Path) -> bool:
    """Whether `folder` has the files that every validation writes."""
    return _has_all(folder, SCORE_FILES)


def is_training_folder(folder: Path) -> bool:
    """Whether train.py wrote the settings in `folder`. Results are moved on this evidence, so names are not enough."""
    return _has_all(folder, SETTINGS_FILES) and b"\nexist_ok:" in first_bytes(folder / "opt.yaml", 1 << 16)


def _has_all(folder: Path, names: tuple[str, ...]) -> bool:
    return all((folder / name).is_file() for name in names)
