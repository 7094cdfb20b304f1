"""Run folders: making a new one, or clearing an earlier run out of an old one."""

import itertools
import logging
import os
import shutil
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from yolotr.config.files import Document
from yolotr.config.options import DetectOptions, RunOptions, TrainOptions, ValOptions
from yolotr.errors import CheckpointError, ConfigError, some
from yolotr.reporting import manifest
from yolotr.reporting.manifest import Manifest, matching
from yolotr.reporting.recognition import results_in
from yolotr.system.files import absolute, write_text
from yolotr.system.outputs import write_whole
from yolotr.system.run_folders import MANIFEST, SCORE_FILES, is_training_folder

log = logging.getLogger(__name__)

_SCORING = (*SCORE_FILES, *manifest.PLOT_FILES, *manifest.GRID_FILES)
_TRAINING = (*manifest.TRAINING_FILES, *manifest.EPOCH_FILES, *manifest.TENSORBOARD_FILES)


@dataclass(frozen=True)
class Plan:
    """What a run will read and write, where its options do not tell.

    Attributes:
        inputs: the files that it reads.
        copies: the input that each annotated copy is made from, by the copy's name.
        taken: given a folder, the files there that the run may write over.
    """

    inputs: Collection[Path] = ()
    copies: Mapping[str, Path] = field(default_factory=dict)
    taken: Callable[[Path], set[str]] = lambda _: set()


def project_folder(options: RunOptions, command: str) -> Path:
    """`--project`, or else `runs/COMMAND`."""
    return Path(options.project).expanduser() if options.project else Path("runs", command)


def wanted_folder(options: RunOptions, command: str) -> Path:
    """PROJECT/NAME, before any number is added."""
    return project_folder(options, command) / options.name


def claim_folder(options: RunOptions, command: str) -> Path:
    """Make PROJECT/NAME, or NAME2, NAME3, ... With `--exist-ok`, take NAME and move its results to NAME.old."""
    return claim_folder_for(Plan(), options, command)


def claim_folder_for(plan: Plan, options: RunOptions, command: str) -> Path:
    """Making a folder is the claim, so without `--exist-ok` two runs never get the same one."""
    wanted = wanted_folder(options, command)
    wanted.parent.mkdir(parents=True, exist_ok=True)
    if options.exist_ok:
        wanted.mkdir(exist_ok=True)
        _clear(wanted, plan, options)
        return wanted
    folder = _make_numbered(wanted)
    write_whole(folder / MANIFEST, Manifest(patterns=_patterns(options)).encoded())
    return folder


def _make_numbered(wanted: Path) -> Path:
    folder = wanted
    for number in itertools.count(2):
        with suppress(FileExistsError):
            folder.mkdir()
            break
        folder = Path(f"{wanted}{number}")
    return folder


def _patterns(options: RunOptions) -> set[str]:
    """What train.py or val.py will write."""
    patterns: set[str] = set()
    if isinstance(options, TrainOptions | ValOptions):
        patterns.update(SCORE_FILES if options.noplots else _SCORING)
    if isinstance(options, TrainOptions):
        patterns.update(manifest.TRAINING_FILES, manifest.TENSORBOARD_FILES)
        if options.save_period > 0:
            patterns.update(manifest.EPOCH_FILES)
    if isinstance(options, ValOptions):
        if options.save_json:
            patterns.update(manifest.COCO_FILES)
        if options.save_txt:
            patterns.update(manifest.LABEL_FILES)
    return patterns


def _clear(folder: Path, plan: Plan, options: RunOptions) -> None:
    """Each step leaves a manifest from which the next run can finish the work."""
    earlier = Manifest.read(folder) or Manifest()
    results = results_in(folder, plan.copies)
    patterns = _patterns(options)
    needed = matching(folder, patterns) | plan.taken(folder)
    inputs = _below(folder, plan.inputs)
    if clash := sorted(needed & inputs):
        raise ConfigError(f"the results would overwrite the source {some(clash)}; choose another --name")
    if clash := sorted(needed - results):
        raise ConfigError(
            f"the results would overwrite {some(clash)} in {folder}, which no run is known to have written; "
            "move that away, or choose another --name"
        )
    spared = _spared_patterns(folder, options)
    staying = (inputs | matching(folder, spared) | _named_by_options(folder, results, options)) - needed
    if leaving := results - staying:
        aside = _aside_folder(folder, earlier.aside)
        write_whole(folder / MANIFEST, Manifest(results, earlier.patterns, aside.name).encoded())
        write_whole(aside / MANIFEST, Manifest(leaving | results_in(aside)).encoded())
        _move(leaving, folder, aside)
        log.info(f"Moved the earlier results in {folder} to {aside}")
    if spared:  # a resumed training run goes on writing, and claims nothing
        patterns.update(pattern for pattern in (*_TRAINING, *_SCORING) if matching(folder, [pattern]) <= results)
    write_whole(folder / MANIFEST, Manifest(results & staying, patterns).encoded())


def _spared_patterns(folder: Path, options: RunOptions) -> tuple[str, ...]:
    """Only a new training run displaces a training run. Only new scores displace its scores."""
    if isinstance(options, TrainOptions) or not (is_training_folder(folder) or (folder / "weights").is_dir()):
        return ()
    return (*_TRAINING, *_SCORING) if isinstance(options, DetectOptions) else _TRAINING


def _named_by_options(folder: Path, results: set[str], options: RunOptions) -> set[str]:
    """The results that the run reads: weights, or images and labels that now serve as a data set."""
    paths = {name: getattr(options, name, None) for name in ("weights", "teacher", "data", "unlabelled", "backgrounds")}
    inside = {name: _below(folder, [Path(path)]) for name, path in paths.items() if path}
    named = results & (inside.get("weights", set()) | inside.get("teacher", set()))
    if not isinstance(options, DetectOptions) and any(map(inside.get, ("data", "unlabelled", "backgrounds"))):
        return named | (results - matching(folder, (*_TRAINING, *_SCORING)))
    return named


def _below(folder: Path, paths: Collection[Path]) -> set[str]:
    """Those of the paths that lead into the folder, relative to it."""
    resolved_folder = folder.resolve()
    resolve = cache(Path.resolve)
    targets = [resolve(path.parent) / path.name for path in map(absolute, paths)]
    targets += [target.resolve() for target in targets if target.is_symlink()]
    return {
        target.relative_to(resolved_folder).as_posix() for target in targets if target.is_relative_to(resolved_folder)
    }


def _aside_folder(folder: Path, unfinished: str | None) -> Path:
    folder = folder if folder.name not in ("", "..") else absolute(folder)
    # Beside a mounted volume lies another disk, or a container's own, which is gone when it stops.
    parent = folder if os.path.ismount(folder) or not os.access(folder.parent, os.W_OK) else folder.parent
    if unfinished and (parent / unfinished / MANIFEST).exists():
        return parent / unfinished
    return _make_numbered(parent / f"{folder.name}.old")


def _move(names: Collection[str], folder: Path, aside: Path) -> None:
    # Without its last.pt, a run that is half moved cannot be resumed by mistake.
    for name in sorted(names, key=lambda name: (name != "weights/last.pt", name)):
        (aside / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / name, aside / name)
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):  # it holds other files
            (folder / parent).rmdir()


def newest_checkpoint(options: RunOptions) -> Path:
    """The `last.pt` that a bare `--resume` means: the newest of a run called `--name`, or else of the project."""
    project = project_folder(options, "train")
    checkpoints = list(project.glob("**/weights/last.pt"))
    named = [path for path in checkpoints if path.parent.parent.name == options.name != RunOptions.name]
    if not checkpoints:
        raise CheckpointError(f"no last.pt under {project} to resume; give its path: --resume PATH")
    return max(named or checkpoints, key=lambda path: path.stat().st_mtime_ns)


def write_yaml(path: Path, values: Document) -> None:
    """Replace a file with YAML, atomically, with the keys in their order."""
    write_text(path, yaml.safe_dump(values, sort_keys=False, allow_unicode=True))
