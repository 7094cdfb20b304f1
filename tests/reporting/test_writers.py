"""detect.py's files: their names, and their state after a signal or a full disk."""

import csv
import logging
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from tests.conftest import ROOT
from tests.helpers import detections
from tests.media import DETECTOR, entries, files_in, frame_times, numbered_image, write_video
from yolotr.errors import YolotrError
from yolotr.io.images import read_image
from yolotr.io.source_items import Item
from yolotr.reporting import writers
from yolotr.reporting.names import OutputNames
from yolotr.reporting.video_file import VideoFile
from yolotr.structures import Frame
from yolotr.taxonomy import Vocabulary

EVERYTHING = ("--save-txt", "--save-crop", "--save-csv", "--save-json")


@pytest.fixture
def photos(toy):
    return sorted((toy.parent / "images/val").iterdir())


def items_named(*names):
    return [Item(name, name, Path("/in", name)) for name in names]


def csv_rows(folder):
    return list(csv.reader((folder / "predictions.csv").read_text(encoding="utf-8").splitlines()))[1:]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_names_that_are_not_utf8_or_very_long(cli, photos, tmp_path, monkeypatch):
    monkeypatch.setattr(logging.getLogger("yolotr"), "propagate", False)  # pytest's workers cannot send such a log
    odd = os.fsdecode(b"caf\xe9")
    (tmp_path / odd).mkdir()
    shutil.copy(photos[0], tmp_path / odd / f"{odd}.jpg")
    shutil.copy(photos[0], tmp_path / odd / f"{'x' * 251}.jpg")
    write_video(tmp_path / "v.mp4", images=[read_image(photos[0])] * 2).rename(tmp_path / odd / f"{odd} 100%d.mp4")
    folder = cli.ok("detect", "--weights", DETECTOR, "--source", tmp_path / odd, "--visualize", *EVERYTHING)
    assert {f"{odd}.jpg", f"labels/{odd}.txt", f"labels/{odd} 100%d_2.txt"} <= set(files_in(folder))
    assert len(frame_times(folder / f"{odd} 100%d.mp4")) == 2
    assert len(entries(folder)) == 4 and all(Path(entry["image"]).exists() for entry in entries(folder))
    assert len(csv_rows(folder)) == len(list(folder.glob("crops/*/*"))) > 0


def test_an_unknown_object_is_filed_under_no_class(tmp_path):
    names = ("Unknown", "b")
    found = detections([[0, 0, 9, 9], [10, 10, 30, 30], [5, 5, 20, 20]], [0, 1, 1], [0.9, 0.8, 0.7], names)
    found = replace(
        found, familiarity=np.array([1, 1, 0.001]), vocabulary=Vocabulary(names, {}, unknown_threshold=0.01)
    )
    destination = writers.Destination(tmp_path, OutputNames(items_named("a.jpg"), ()))
    for sink in (writers.LabelFiles(destination, False, False), writers.Crops(destination)):
        sink.write(Frame(0, "a.jpg", np.zeros((40, 40, 3), np.uint8)), found)
    files = files_in(tmp_path)
    assert {name for name in files if "crops" in name} == {f"crops/{f}/a.jpg" for f in ("Unknown_2", "b", "unknown")}
    assert [row.split()[0] for row in files["labels/a.txt"].splitlines()] == [b"0", b"1"]
    assert files["labels_unknown/a.txt"].split() == [b"-1", b"0.3125", b"0.3125", b"0.375", b"0.375"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
@pytest.mark.slow
def test_a_stopped_run_leaves_whole_files(photos, tmp_path, stop):
    (tmp_path / "in").mkdir()
    shutil.copy(photos[0], tmp_path / "in/a.jpg")
    write_video(tmp_path / "in/b.mp4", "mpeg4", [read_image(path) for path in photos] * 250)
    flags = ["--weights", DETECTOR, "--source", tmp_path / "in", "--project", tmp_path, *EVERYTHING]
    command = [sys.executable, "-u", "detect.py", *map(str, flags)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "frame 40:" in line)
        time.sleep(0.005)
        process.send_signal(stop)
        process.communicate()
    folder = tmp_path / "exp"
    frames = len(frame_times(folder / "b.mp4"))
    assert 24 <= frames < 2000 and len(entries(folder)) > 40 and all(len(row) == 9 for row in csv_rows(folder))
    crops = [read_image(path) for path in folder.glob("crops/*/*.jpg")]
    if stop != signal.SIGKILL:
        assert process.returncode == 128 + stop and frames == len(entries(folder)) - 1
        assert len(crops) == len(csv_rows(folder)) and not list(folder.rglob("*.part"))


@pytest.fixture
def disk_of():
    """Within `with disk_of(SIZE)`, no file can grow past that size."""

    @contextmanager
    def limited(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return limited


@pytest.mark.parametrize(
    ("flags", "size", "named"),
    [
        ([], 900, "000"),
        (["--nosave", "--save-crop"], 500, "crops"),
        (["--nosave", "--save-txt"], 10, "labels"),
        (["--nosave", "--save-json"], 4000, "predictions.json"),
        (["--nosave", "--save-csv"], 300, "predictions.csv"),
    ],
)
def test_a_full_disk_names_the_file_and_breaks_none(cli, photos, disk_of, flags, size, named):
    with disk_of(size):
        code, error = cli.call("detect", "--weights", DETECTOR, "--source", photos[0].parent, *flags)
    folder = cli.project / "exp"
    assert code == 1 and str(folder / named) in error and not list(folder.rglob("*.part"))
    assert set(files_in(folder)) <= {"predictions.json", "predictions.csv"}
    assert "json" not in named or len(entries(folder)) > 0
    assert "csv" not in named or {len(row) for row in csv_rows(folder)} == {9}


@pytest.mark.parametrize(("share", "least"), [(0.001, 0), (0.6, 12), (0.9, 20), (0.999, 36)])
def test_a_video_on_a_full_disk_plays_as_far_as_it_got(tmp_path, disk_of, share, least):
    def write(path):
        video = VideoFile(path, (48, 64), Fraction(25))
        for index in range(36):
            video.append(numbered_image(1) + index, index / 25)
        video.close()

    write(tmp_path / "whole.mp4")
    path = tmp_path / "a.mp4"
    with disk_of(int((tmp_path / "whole.mp4").stat().st_size * share)), pytest.raises(YolotrError, match=r"a\.mp4"):
        write(path)
    assert len(frame_times(path)) >= least if least else not path.exists()
