"""Runs that an experiment can be started on again: each is trained once, and scored once on a split."""

import json
from collections.abc import Sequence
from pathlib import Path

from yolotr.cli.main import run
from yolotr.config.files import Document
from yolotr.engine.maa.checkpoint import load_any_checkpoint


def train_to_the_end(folder: Path, flags: list[str]) -> None:
    """Start, resume or skip the run in `folder`. One that was started with other flags is refused."""
    last = folder / "weights/last.pt"
    record = folder / "flags.json"
    if last.exists():
        if not record.exists() or json.loads(record.read_bytes()) != flags:
            raise SystemExit(f"{folder} was started with other options; choose another --project")
        if getattr(load_any_checkpoint(last), "training", None):
            _run_or_exit("train", ["--resume", str(last)])
        return
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(flags))
    _run_or_exit("train", [*flags, *_writing_to(folder)])


def scored_once(folder: Path, data: str, split: str, flags: Sequence[str] = ()) -> Document:
    """The `metrics.json` of the run's `best.pt` on that split. A run that has one is not scored again."""
    metrics = folder / split / "metrics.json"
    if not metrics.exists():
        given = ["--weights", str(folder / "weights/best.pt"), "--data", data, "--task", split]
        _run_or_exit("val", [*given, *_writing_to(folder / split), *flags])
    return json.loads(metrics.read_bytes())


def markdown_table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [titles, ["---"] * len(titles), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _writing_to(folder: Path) -> list[str]:
    return ["--project", str(folder.parent), "--name", folder.name, "--exist-ok"]


def _run_or_exit(command: str, flags: list[str]) -> None:
    if code := run(command, flags):
        raise SystemExit(code)
