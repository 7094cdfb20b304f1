"""The commands. Heavy imports wait until the flags have been read."""

import ctypes
import importlib
import io
import logging
import os
import platform
import sys
from collections.abc import Sequence

from yolotr import __version__
from yolotr.cli.flags import parse
from yolotr.cli.refused import REFUSED
from yolotr.config.options import DetectOptions, RunOptions, TrainOptions, ValOptions
from yolotr.errors import YolotrError

COMMANDS: dict[str, tuple[type[RunOptions], str, str]] = {
    "train": (TrainOptions, "train", "Train a detector."),
    "val": (ValOptions, "validate", "Score a detector on a labelled data set."),
    "detect": (DetectOptions, "detect", "Find objects in pictures, videos and streams."),
}
"""Each command's options, its module and function in `yolotr.engine`, and its summary."""


def main() -> int:
    """`yolotr COMMAND [flags]`."""
    command, *argv = sys.argv[1:] or [""]
    if command in COMMANDS:
        return run(command, argv, f"yolotr {command}")
    if command == "--version":
        print(__version__)
    elif command in ("-h", "--help"):
        print("usage: yolotr COMMAND [flags]\n", *(f"  {name:8}{c[2]}" for name, c in COMMANDS.items()), sep="\n")
    else:
        return _fail(f"expected one of the commands {', '.join(COMMANDS)}" + (f", not {command!r}" if command else ""))
    return 0


def run(command: str, argv: Sequence[str] | None = None, prog: str | None = None) -> int:
    """Run one command and return its exit code: 0, 1 for bad input, or 130 after Ctrl-C."""
    kind, job, summary = COMMANDS[command]
    logger, handler = logging.getLogger("yolotr"), logging.StreamHandler(sys.stdout)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        options = parse(
            kind, sys.argv[1:] if argv is None else argv, REFUSED[command], prog or f"{command}.py", summary
        )
        tune_process()
        getattr(importlib.import_module(f"yolotr.engine.{job}"), job)(options)
    except YolotrError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and not any(s in str(error) for s in ("out of memory", "allocate memory")):
            raise
        return _fail("out of memory; lower --batch-size or --imgsz")
    except KeyboardInterrupt:
        print("Interrupted", file=sys.stderr)
        return 130
    finally:
        logger.removeHandler(handler)
    return 0


def _fail(message: str) -> int:
    print("error:", " ".join(message.splitlines()), file=sys.stderr)
    return 1


def tune_process() -> None:
    """Settings for the whole process, which is why the library leaves them to the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a class name must not fail on a terminal that lacks its letters
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")  # we report what failed, and without a stream's password
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    if platform.libc_ver()[0] == "glibc":
        # By default glibc returns each large tensor to the system, and every step faults its pages in again.
        mallopt, trim_threshold, mmap_threshold = ctypes.CDLL(None).mallopt, -1, -3
        mallopt(trim_threshold, 1 << 30)
        mallopt(mmap_threshold, 32 << 20)
