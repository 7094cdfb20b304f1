"""The commands. Heavy imports wait until the flags have been read."""

import atexit
import ctypes
import gc
import importlib
import io
import logging
import os
import platform
import sys
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from yolotr import __version__
from yolotr.cli.flags import parse
from yolotr.cli.launch import follow_launcher, launch
from yolotr.cli.refused import REFUSED
from yolotr.cli.signals import exit_code, interrupted_by_signals
from yolotr.config import options
from yolotr.errors import YolotrError
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


class Command(NamedTuple):
    """It is run by the function of its name, in the module of that name in `yolotr.commands`."""

    options: type[options.Options]
    summary: str


COMMANDS = {
    "train": Command(options.TrainOptions, "Train a detector or an MAA head."),
    "val": Command(options.ValOptions, "Score a model on a labelled data set."),
    "detect": Command(options.DetectOptions, "Find objects in pictures, videos and streams."),
    "export": Command(options.ExportOptions, "Write a checkpoint as ONNX or OpenVINO."),
    "check": Command(options.CheckOptions, "List a data set's problems and count its classes."),
    "add-class": Command(options.AddClassOptions, "Add a class to an MAA head, with no training."),
}


def main() -> int:
    """`yolotr COMMAND [flags]`."""
    command, *argv = sys.argv[1:] or [""]
    if command in COMMANDS:
        return run(command, argv, f"yolotr {command}")
    if command == "--version":
        print(__version__)
    elif command in ("-h", "--help"):
        print("usage: yolotr COMMAND [flags]\n")
        for name, (_, summary) in COMMANDS.items():
            print(f"  {name:11}{summary}")
    else:
        return _fail(f"expected one of the commands {', '.join(COMMANDS)}" + (f", not {command!r}" if command else ""))
    return 0


def run(command: str, argv: Sequence[str] | None = None, prog: str | None = None) -> int:
    """Run one command and return its exit code: 0, 1 for bad input, or 128 plus the signal that stopped it."""
    kind, summary = COMMANDS[command]
    logger = logging.getLogger("yolotr")
    handler = logging.StreamHandler(sys.stdout)
    logger.setLevel(logging.INFO if ProcessGroup.current().is_main_process else logging.WARNING)
    logger.addHandler(handler)
    argv = sys.argv[1:] if argv is None else argv
    try:
        given = parse(kind, argv, REFUSED.get(command, {}), prog or f"{command}.py", summary)
        with interrupted_by_signals():
            tune_process()
            if len(devices := _devices(given)) > 1:
                return launch(command, argv, devices)
            follow_launcher()
            function = command.replace("-", "_")
            getattr(importlib.import_module(f"yolotr.commands.{function}"), function)(given)
    except YolotrError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and not any(s in str(error) for s in ("out of memory", "allocate memory")):
            raise
        return _fail("out of memory; lower --batch-size or --imgsz")
    except KeyboardInterrupt as interrupt:
        if ProcessGroup.current() == SINGLE_PROCESS:
            print("Interrupted", file=sys.stderr)
        return exit_code(interrupt)
    finally:
        logger.removeHandler(handler)
    return 0


def _devices(given: options.Options) -> list[str]:
    """Those that need a process each. A resumed run goes on with its own, unless it is given others."""
    if not isinstance(given, options.DataOptions) or ProcessGroup.current() != SINGLE_PROCESS:
        return []
    devices = given.device
    if isinstance(given, options.TrainOptions) and given.resume and not devices:
        from yolotr.commands.train import unfinished_run

        devices = unfinished_run(given).options.device
    return [device.strip() for device in devices.strip(", ").split(",")]


def _fail(message: str) -> int:
    print("error:", " ".join(message.splitlines()), file=sys.stderr)
    return 1


def tune_process() -> None:
    """Settings for the whole process, which is why the library leaves them to the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a class name must not fail on a terminal that lacks its letters
        sys.stdout.reconfigure(errors="backslashreplace")
    # Importing torch makes very many objects that stay, and each full collection would walk them all.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    logging.raiseExceptions = False  # as when the output goes to `head`
    warnings.filterwarnings("ignore", message=".*decompression bomb")  # pictures have a limit of ours
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")  # we report what failed, and without a stream's password
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    if platform.libc_ver()[0] == "glibc":
        # By default glibc returns each large tensor to the system, and every step faults its pages in again.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_TRIM_THRESHOLD, 1 << 30)
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
