"""`--exist-ok`, and results that lie inside a source."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import QUICK
from tests.media import DETECTOR, entries, files_in
from yolotr.config.options import TrainOptions
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.engine.training.run import TrainingRun
from yolotr.reporting.folders import claim_folder
from yolotr.reporting.recognition import results_in
from yolotr.system.run_folders import MANIFEST

EVERYTHING = ("--save-txt", "--save-crop", "--save-csv", "--save-json", "--visualize")


@pytest.fixture
def photos(toy, tmp_path):
    return shutil.copytree(toy.parent / "images/val", tmp_path / "photos")


@pytest.fixture
def into(cli):
    """Runs a command into the folder `exp`."""

    def run(command, *flags):
        weights = () if command == "train" else ("--weights", DETECTOR)
        code, error = cli.call(command, *weights, "--exist-ok", *flags)
        assert code == 0, error
        return cli.project / "exp"

    return run


def add(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return files


@pytest.mark.parametrize("listed", [True, False])
def test_earlier_detections_move_aside_and_the_users_files_stay(cli, into, photos, listed):
    folder = into("detect", "--source", photos, *EVERYTHING)
    first = files_in(folder)
    mine = add(folder, {"notes.txt": b"1", "mine.jpg": b"2", "labels/mine.txt": b"3"})
    if not listed:
        (folder / MANIFEST).unlink()
    into("detect", "--source", photos / "0001.jpg")
    assert set(files_in(folder)) == {"0001.jpg", *mine} and not (folder / "crops").exists()
    assert files_in(cli.project / "exp.old") == first and "exp.old" in cli.printed
    into("detect", "--source", photos / "0002.jpg")
    assert set(files_in(cli.project / "exp.old2")) == {"0001.jpg"}


def test_a_source_inside_a_folder_without_a_list_is_no_result(cli, into, photos):
    mine = files_in(inside := shutil.copytree(photos, cli.project / "exp/originals"))
    (into("detect", "--source", inside, *EVERYTHING) / MANIFEST).unlink()
    folder = into("detect", "--source", photos / "0001.jpg")
    assert files_in(inside) == mine and len(files_in(folder)) == len(mine) + 1


def test_annotated_copies_are_known_without_a_list(cli, into, photos):
    first = files_in(folder := into("detect", "--source", photos, "--save-txt"))
    (folder / MANIFEST).unlink()
    into("detect", "--source", photos)
    assert files_in(cli.project / "exp.old") == first and not (folder / "labels").exists()


@pytest.mark.parametrize(
    ("command", "flags", "name"),
    [
        ("detect", ["--save-txt"], "labels/0001.txt"),
        ("detect", [], "0001.jpg"),
        ("val", ["--save-txt"], "labels/0001.txt"),
        ("val", ["--save-json"], "annotations.json"),
        ("train", [*QUICK, "--epochs", 1], "weights/best.pt"),
    ],
)
def test_a_file_of_the_users_is_never_written_over(cli, toy, photos, command, flags, name):
    mine = add(cli.project / "exp", {name: b"mine"})
    given = ["--source", photos] if command == "detect" else ["--data", toy]
    assert name in cli.fails(command, "--weights", DETECTOR, *given, *flags, "--exist-ok")
    assert files_in(cli.project / "exp") == mine


def test_labels_can_go_beside_their_pictures_again_and_again(cli, into, photos):
    mine = files_in(shutil.copytree(photos, cli.project / "exp"))
    for _ in range(2):
        folder = into("detect", "--source", cli.project / "exp", "--nosave", "--save-txt", "--save-crop", "--save-json")
        assert len(entries(folder)) == 8 and mine.items() <= files_in(folder).items()


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.slow
def test_only_a_training_run_displaces_a_training_run(cli, into, toy, photos, monkeypatch, listed):
    def interrupt(*_):
        raise KeyboardInterrupt

    flags = "--weights", DETECTOR, "--imgsz", 64, "--epochs", 1, "--save-period", 1, "--data", toy, "--device", "cpu"
    with monkeypatch.context() as patch:
        patch.setattr("yolotr.engine.training.detector.DetectorTask.finish", interrupt)
        assert cli.call("train", *flags)[0] == 130
    folder = cli.project / "exp"
    if not listed:
        (folder / MANIFEST).unlink()
    training = files_in(folder)
    into("val", "--data", toy, "--save-txt", "--save-json")
    assert results_in(folder) == set(files_in(folder)), "every result has a pattern"
    into("detect", "--source", photos, "--save-json")
    assert training.items() <= files_in(folder).items() and (folder / "metrics.json").exists()
    into("val", "--data", toy, "--noplots")
    assert set(files_in(folder)) == {*training, "metrics.json", "confusion_matrix.csv"}
    assert cli.call("train", "--resume")[0] == 0 and results_in(folder) == set(files_in(folder))

    finished = files_in(folder)
    monkeypatch.setattr(TrainingRun, "_epoch", interrupt)
    code, error = cli.call("train", "--weights", folder / "weights/epoch0.pt", "--data", toy, "--exist-ok")
    assert code == 130, error
    assert finished.pop("weights/epoch0.pt") == (folder / "weights/epoch0.pt").read_bytes()
    assert files_in(cli.project / "exp.old3") == finished and not (folder / "results.csv").exists()
    assert load_any_checkpoint(folder / "weights/last.pt").training["rows"] == []


@pytest.mark.parametrize("moves", range(4))
def test_a_move_that_is_cut_short_is_finished(tmp_path, monkeypatch, moves):
    options = TrainOptions(project=str(tmp_path), exist_ok=True)
    names = ("opt.yaml", "hyp.yaml", "weights/best.pt", "weights/last.pt")
    first = add(claim_folder(options, "train"), {name: name.encode() for name in names})
    move, allowed = shutil.move, [True] * moves
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(shutil, "move", lambda *paths: allowed.pop() and move(*paths))
        claim_folder(options, "train")
    assert (tmp_path / "exp/weights/last.pt").exists() == (moves == 0)
    assert files_in(claim_folder(options, "train")) == {} and files_in(tmp_path / "exp.old") == first


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("place", [[], ["--project", "results"], ["--project", ".", "--name", "out"]])
def test_results_inside_the_source_are_not_read(cli, toy, photos, monkeypatch, place, listed):
    def run(command, *flags):
        before = set(Path().rglob(MANIFEST))
        assert cli.call(command, "--weights", DETECTOR, "--project", f"runs/{command}", *place, *flags)[0] == 0
        (manifest,) = set(Path().rglob(MANIFEST)) - before
        if not listed:
            manifest.unlink()
        return manifest.parent

    monkeypatch.chdir(photos)
    run("val", "--data", toy)
    first = run("detect", "--source", ".", "--save-crop", "--save-json")
    for source in (".", "**/*.jpg"):
        assert len(entries(run("detect", "--source", source, "--save-json"))) == 8
    for source in (first, first / "**/*.jpg"):
        assert len(entries(run("detect", "--source", source, "--save-json"))) == len(list(first.rglob("*.jpg")))
