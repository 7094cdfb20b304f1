"""Run folders, and the names of the files in them."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from yolotr.config.options import RunOptions
from yolotr.errors import CheckpointError
from yolotr.ops.files import write_text
from yolotr.ops.images import WRITTEN_AS_JPEG


def project_folder(options: RunOptions, command: str) -> Path:
    return Path(options.project).expanduser() if options.project else Path("runs", command)


def wanted_folder(options: RunOptions, command: str) -> Path:
    return project_folder(options, command) / options.name


def claim_folder(options: RunOptions, command: str) -> Path:
    """Make PROJECT/NAME, or NAME2, NAME3, ... Making it is the claim, so two runs never get the same one."""
    folder = wanted = wanted_folder(options, command)
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(2):
        try:
            folder.mkdir(exist_ok=options.exist_ok)
            break
        except FileExistsError:
            if options.exist_ok:
                raise
            folder = Path(f"{wanted}{number}")
    return folder


def newest_checkpoint(options: RunOptions) -> Path:
    project = project_folder(options, "train")
    found = list(project.glob("**/weights/last.pt"))
    named = [path for path in found if path.parent.parent.name == options.name != RunOptions.name]
    if not found:
        raise CheckpointError(f"no last.pt under {project} to resume; give its path: --resume PATH")
    return max(named or found, key=lambda path: path.stat().st_mtime_ns)


def distinct(paths: Sequence[Path], keep_suffix: bool = True) -> list[Path]:
    """The paths, numbered where two would share a name apart from suffix and letter case."""
    taken: set[str] = set()
    result = []
    for path in paths:
        stem, suffix = (path.stem, path.suffix) if keep_suffix else (path.name, "")
        tries = (path.parent / (f"{stem}_{number}" if number > 1 else stem) for number in itertools.count(1))
        free = next(each for each in tries if str(each).casefold() not in taken)
        taken.add(str(free).casefold())
        result.append(free.with_name(free.name + suffix))
    return result


def output_names(paths: Sequence[Path]) -> list[Path]:
    """A relative name for each input's results: its path below the folder that all of them share."""
    shared = os.path.commonpath([path.parent for path in paths])
    names = (path.relative_to(shared) for path in paths)
    return distinct([name.with_suffix(".jpg") if name.suffix.lower() in WRITTEN_AS_JPEG else name for name in names])


def write_yaml(path: Path, values: dict[str, Any]) -> None:
    write_text(path, yaml.safe_dump(values, sort_keys=False, allow_unicode=True))
