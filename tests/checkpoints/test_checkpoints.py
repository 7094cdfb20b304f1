import hashlib
import os
import sys
import types

import pytest
import torch

from tests.helpers import NANO, QUICK, build, spec_of
from yolotr.checkpoints import official
from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.transfer import transfer
from yolotr.errors import CheckpointError, DownloadError
from yolotr.models.detector import Detector


def test_a_checkpoint_holds_plain_values_and_round_trips(tmp_path):
    model = build("yolov5n-tr.yaml", busy=True)
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(model, 96))
    assert torch.load(tmp_path / "a.pt", weights_only=True)["format_version"] == 5
    loaded = load_detector(tmp_path / "a.pt")
    assert (loaded.metadata.imgsz, loaded.model.names) == (96, model.names)
    torch.testing.assert_close(loaded.model.state_dict(), model.state_dict(), atol=0, rtol=0)


def test_a_save_that_fails_half_way_keeps_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "a.pt"
    checkpoint = DetectorCheckpoint.of(build("yolov5n.yaml"), 96)
    save_checkpoint(path, checkpoint)
    before = path.read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            save_checkpoint(path, checkpoint.with_imgsz(32))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_pickled_code_is_refused_and_never_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": Trap()}, tmp_path / "a.pt")
    with pytest.raises(CheckpointError, match="mkdir"):
        load_detector(tmp_path / "a.pt")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("module", "name", "message"),
    [
        ("ultralytics.nn.tasks", "PoseModel", "an Ultralytics PoseModel"),
        ("models.yolo", "SegmentationModel", "segmentation"),
        ("models.yolo", "ClassificationModel", "classification"),
        ("models.yolo", "Model", "not a whole"),
        ("mine.nets", "Net", "holds 'mine.nets.Net'"),
    ],
)
def test_other_models_are_refused_by_name(tmp_path, monkeypatch, module, name, message):
    kind = type(name, (torch.nn.Module,), {"__module__": module})
    for each in (module.partition(".")[0], module):
        monkeypatch.setitem(sys.modules, each, types.SimpleNamespace(__spec__=None, **{name: kind}))
    torch.save({"model": kind()}, tmp_path / "a.pt")
    with pytest.raises(CheckpointError, match=message):
        load_detector(tmp_path / "a.pt")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a checkpoint"),
        (b"<html>", "not a checkpoint"),
        (b"PK\x03\x04 cut short", "not a checkpoint"),
        ({"conv.weight": torch.ones(1)}, "holds no model"),
        ([1, 2], "holds no model"),
        ({"format": "yolotr", "format_version": 99}, "format version 99"),
        ({"format": "yolotr", "format_version": 1}, "not a whole"),
    ],
)
def test_other_files_are_refused(tmp_path, content, message):
    (tmp_path / "a.pt").write_bytes(content) if isinstance(content, bytes) else torch.save(content, tmp_path / "a.pt")
    with pytest.raises(CheckpointError, match=rf"a\.pt .*{message}"):
        load_detector(tmp_path / "a.pt")


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
def test_transfer_matches_class_rows_by_name(name):
    source, target = build(name, busy=True), Detector(spec_of(name), ["class 2", "new", "class 0"])
    transfer(source, target, "a.pt")
    for key, dimension in source.head.class_rows().items():
        theirs, ours = (model.head.get_parameter(key).movedim(dimension, 0) for model in (source, target))
        assert torch.equal(ours[[0, 2]], theirs[[2, 0]])
    assert torch.equal(target.head.box[0].weight, source.head.box[0].weight)


def test_weights_of_another_size_are_refused():
    with pytest.raises(CheckpointError, match="another size"):
        transfer(build("yolov5n.yaml"), build("yolov5s-tr.yaml"), "a.pt")


@pytest.fixture
def release(server, tmp_path, monkeypatch):
    """A stand-in for the official release, on loopback."""
    save_checkpoint(server.folder / "yolov5n.pt", DetectorCheckpoint.of(build("yolov5n.yaml"), 640))
    monkeypatch.setattr(official, "RELEASE_URL", server.url)
    monkeypatch.setenv("YOLOTR_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return server


def test_default_weights_are_downloaded_once(release, cli, toy, monkeypatch):
    digest = hashlib.sha256((release.folder / "yolov5n.pt").read_bytes()).hexdigest()
    monkeypatch.setitem(official.SHA256, "yolov5n.pt", digest)
    cli.ok("train", *NANO, *QUICK[4:], "--data", toy, "--epochs", 1, "--nosave")
    assert "Starting from yolov5n.pt" in cli.printed
    assert load_detector("yolov5n.pt").model.stride == 32
    assert release.requests == ["/yolov5n.pt"]


def test_a_download_with_the_wrong_checksum_is_dropped(release, tmp_path):
    with pytest.raises(DownloadError, match="SHA-256"):
        load_detector("yolov5n.pt")
    assert not list((tmp_path / "cache/weights").iterdir())


def test_training_stops_if_its_initial_weights_cannot_be_had(cli, toy, head, folders, tmp_path):
    crops = head(modalities={"objects": {"encoder": "Crops", "model": "unused", "detected": 1}})
    for flags in ((*NANO, "--data", toy), (*crops, "--data", folders)):
        error = cli.fails("train", *flags)
        assert str(tmp_path / "cache/weights") in error and "--weights ''" in error


@pytest.mark.parametrize("wrappers", [(), ("DetectMultiBackend",), ("DetectMultiBackend", "AutoShape")])
def test_a_model_that_yolov5_has_loaded_and_saved_again(real, cli, toy, tmp_path, monkeypatch, wrappers):
    original = real("weights") / "yolov5n.pt"
    for name in ("models", "models.yolo", "models.common"):
        monkeypatch.setitem(sys.modules, name, types.ModuleType(name))
    needed = torch.serialization.get_unsafe_globals_in_checkpoint(original)
    for path in (*(n for n in needed if n.startswith("models.")), *(f"models.common.{name}" for name in wrappers)):
        module, _, name = path.rpartition(".")
        setattr(sys.modules[module], name, type(name, (torch.nn.Module,), {"__module__": module}))
    model = torch.load(original, weights_only=False)["model"].float().eval()
    for block in list(model.modules()):
        if hasattr(block, "bn"):
            block.conv = torch.nn.utils.fuse_conv_bn_eval(block.conv, block._modules.pop("bn"))
            block.forward = block.extra_repr  # YOLOv5 leaves a bound method here
    for name in wrappers:
        model, inner = getattr(sys.modules["models.common"], name)(), model
        model.model = inner
    torch.save(model, tmp_path / "fused.pt")
    x = torch.rand(1, 3, 64, 64)
    ours, expected = (load_detector(path).model.eval()(x).grids for path in (tmp_path / "fused.pt", original))
    torch.testing.assert_close(ours, expected, atol=1e-3, rtol=1e-3)
    assert "BatchNorm fused" in cli.fails("train", "--weights", tmp_path / "fused.pt", "--data", toy)


@pytest.mark.parametrize("size", "nsmlx")
def test_each_size_has_its_official_weights(size):
    assert official.official_weights_for(spec_of(f"yolov5{size}-tr.yaml"), 32) == f"yolov5{size}.pt"
