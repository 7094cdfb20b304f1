"""A timm model as the first row of a model YAML."""

import re
from pathlib import Path

import pytest
import torch
import yaml

from tests.helpers import CPU, build
from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.build import ModelBuilder, freeze_layers
from yolotr.engine.training.losses import DetectionLoss
from yolotr.errors import CheckpointError, ConfigError, DownloadError
from yolotr.models.backbones import TimmBackbone
from yolotr.models.detector import Detector
from yolotr.models.sync_batchnorm import convert_sync_batchnorm
from yolotr.structures import Labels

timm = pytest.importorskip("timm")
hub = pytest.importorskip("huggingface_hub")
safetensors = pytest.importorskip("safetensors.torch")

MANUAL = Path(__file__).parents[2] / "docs/models.md"
RESNET_EXAMPLE, VIT_EXAMPLE = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(), re.S))

RESNET = "test_resnet"
VIT = "test_vit"
SWIN = "swin_tiny_patch4_window7_224"
DINOV2 = "vit_small_patch14_dinov2.lvd142m"
SHRUNK = {
    SWIN: {"embed_dim": 8, "depths": (2, 2, 2, 2), "num_heads": (1, 1, 1, 1)},
    DINOV2: {"embed_dim": 12, "depth": 1},
}
CACHED_RESNET18 = hub.try_to_load_from_cache("timm/resnet18.a1_in1k", "model.safetensors")


@pytest.fixture(autouse=True)
def downloads(monkeypatch):
    """Large architectures are shrunk, and the hub is out of reach. Lists the repositories that were asked for."""
    requests = []
    create_model = timm.create_model

    def refuse(repository, *_, **__):
        requests.append(repository)
        raise ConnectionError

    monkeypatch.setattr(timm, "create_model", lambda name, **kw: create_model(name, **kw, **SHRUNK.get(name, {})))
    monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr(hub, "hf_hub_download", refuse)
    return requests


def spec_with(name):
    """The manual's example with this backbone, and a narrow neck."""
    spec = RESNET_EXAMPLE | (VIT_EXAMPLE if name in (VIT, DINOV2) else {}) | {"width_multiple": 0.0625}
    (source, repeats, layer, args), *rows = spec["backbone"]
    return spec | {"backbone": [[source, repeats, layer, [name, *args[1:]]], *rows]}


def write_yaml(folder, spec):
    (folder / "model.yaml").write_text(yaml.safe_dump(spec))
    return str(folder / "model.yaml")


@pytest.mark.parametrize("name", [RESNET, VIT, SWIN, DINOV2])
def test_a_backbone_trains_and_its_checkpoint_predicts_at_any_size(name, tmp_path, downloads):
    model = Detector(spec_with(name), ["a", "b"]).place(CPU)
    criterion = DetectionLoss(model.head, resolve_hyperparameters(None, None, ()), 64)
    labels = [Labels.of([[8, 8, 50, 40]], [1]), Labels.of([[4, 4, 20, 30]], [0])]
    sum(criterion(model.head, model(torch.rand(2, 3, 64, 64)), labels).values()).backward()
    stem = model.get_submodule(model.module_names().stem[0])
    before = stem.weight.clone()
    torch.optim.SGD(model.parameters(), 0.01).step()
    assert not torch.equal(stem.weight, before) and stem.weight.isfinite().all()

    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(model.eval(), 64))
    loaded = load_detector(tmp_path / "a.pt").model.for_inference(CPU, torch.float32)
    for height, width in ((32, 32), (96, 256)):
        images = torch.rand(1, 3, height, width)
        grids = loaded(images).grids
        assert [grid.shape[1:3] for grid in grids] == [(height // s, width // s) for s in (8, 16, 32)]
        torch.testing.assert_close(grids, model(images).grids, atol=1e-3, rtol=1e-3)
    assert downloads == []


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([-1, 1, "TimmBackbone", ["hf-hub:timm/resnet18.a1_in1k"]], "not an architecture"),
        ([-1, 1, "TimmBackbone", ["local-dir:resnet18"]], "not an architecture"),
        ([-1, 1, "TimmBackbone", ["resnet18./../a"]], "not an architecture"),
        ([-1, 1, "TimmBackbone", ["resnet19"]], "not an architecture"),
        ([-1, 1, "TimmBackbone", ["resnet18.no_such_tag"]], "no_such_tag"),
        ([-1, 1, "TimmBackbone", [RESNET, {"checkpoint_path": "a.pt"}]], "checkpoint_path"),
        ([-1, 1, "TimmBackbone", [RESNET, {"pretrained": True}]], "pretrained"),
        ([-1, 1, "TimmBackbone", [RESNET, {"drop_path_rate": "a"}]], "drop_path_rate must be"),
        ([-1, 1, "TimmBackbone", [RESNET, "conv1"]], "list of whole numbers"),
        ([-1, 1, "TimmBackbone", [RESNET, [9]]], "cannot give the maps"),
        ([-1, 1, "TimmBackbone", [VIT, [99]]], "cannot give the maps"),
        ([-1, 1, "TimmBackbone", [RESNET, [-1]]], "layer 1: the input has the maps 0 to 0"),
        ([-1, 1, "TimmBackbone", ["mixer_s32_224"]], "every multiple of its stride"),
        ([-1, 9, "TimmBackbone", [RESNET]], "reads the image"),
        ([-1, 1, "Conv", [8]], "layer 1: Index reads a layer that gives a list"),
    ],
)
def test_a_bad_backbone_row_is_refused(row, message):
    with pytest.raises(ConfigError, match=message):
        Detector(RESNET_EXAMPLE | {"backbone": [row, *RESNET_EXAMPLE["backbone"][1:]]}, ["a"])


def test_a_list_of_maps_is_only_read_through_index():
    spec = spec_with(RESNET)
    spec["backbone"][1] = [0, 1, "Conv", [8]]
    with pytest.raises(ConfigError, match=r"layer 1: layer 0 gives a list of maps; take one with \[0, 1, Index"):
        Detector(spec, ["a"])


@pytest.fixture
def published(tmp_path, monkeypatch):
    """`published(name)` puts a random classifier where the hub's download would be, and returns it."""

    def publish(name):
        classifier = timm.create_model(name).eval()
        safetensors.save_file(classifier.state_dict(), tmp_path / "model.safetensors")
        monkeypatch.setattr(hub, "hf_hub_download", lambda _, file: str(tmp_path / file))
        return classifier

    return publish


def assert_same_features(backbone, classifier, side):
    config = classifier.pretrained_cfg
    images = torch.rand(1, 3, side, side)
    normalised = (images - torch.tensor(config["mean"])[:, None, None]) / torch.tensor(config["std"])[:, None, None]
    expected = classifier.forward_intermediates(normalised, indices=1, intermediates_only=True)[0]
    torch.testing.assert_close(backbone.eval()(images)[-1], expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("name", "side"), [(RESNET, 64), (VIT, 160), (SWIN, 224)])
def test_training_starts_from_the_pretrained_features(name, side, published, tmp_path):
    classifier = published(name)
    model = ModelBuilder(write_yaml(tmp_path, spec_with(name)), None).build(["a"], 0)
    assert_same_features(model.pretrained_backbone, classifier, side)


@pytest.mark.skipif(not isinstance(CACHED_RESNET18, str), reason="needs timm/resnet18.a1_in1k in Hugging Face's cache")
def test_the_real_resnet18_comes_from_the_cache(tmp_path, monkeypatch, downloads):
    monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *_: CACHED_RESNET18)
    model = ModelBuilder(write_yaml(tmp_path, RESNET_EXAMPLE), None).build(["a"], 0)
    classifier = timm.create_model("resnet18.a1_in1k").eval()
    classifier.load_state_dict(safetensors.load_file(CACHED_RESNET18))
    assert_same_features(model.pretrained_backbone, classifier, 64)
    assert downloads == []


def test_a_failed_download_stops_with_advice_and_random_weights_need_none(tmp_path, downloads):
    cfg = write_yaml(tmp_path, spec_with(RESNET))
    ModelBuilder(cfg, "").build(["a"], 0)
    builder = ModelBuilder(cfg, None)
    assert downloads == []
    with pytest.raises(DownloadError, match=r"timm/test_resnet.*HF_HOME.*--weights ''"):
        builder.build(["a"], 0)


def test_damaged_pretrained_weights_are_named(published, tmp_path):
    published(RESNET)
    (tmp_path / "model.safetensors").write_bytes(b"cut")
    with pytest.raises(CheckpointError, match=r"model\.safetensors does not hold"):
        ModelBuilder(write_yaml(tmp_path, spec_with(RESNET)), None).build(["a"], 0)


def test_a_checkpoint_with_the_same_backbone_is_all_that_training_needs(tmp_path, downloads):
    source = Detector(spec_with(RESNET), ["a"])
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(source, 64))
    for cfg in (None, write_yaml(tmp_path, spec_with(RESNET))):
        model = ModelBuilder(cfg, str(tmp_path / "a.pt")).build(["a"], 0)
        torch.testing.assert_close(model.state_dict(), source.state_dict())
    assert downloads == []


def test_a_yolov5_neck_follows_another_backbone(published, tmp_path):
    classifier = published("resnet18.a1_in1k")
    source = build("yolov5s.yaml")
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(source, 64))
    builder = ModelBuilder(write_yaml(tmp_path, RESNET_EXAMPLE), str(tmp_path / "a.pt"))
    model = builder.build(source.names, 0)
    for layer, source_layer in zip(model.model[4:-1], source.model[9:-1], strict=True):
        torch.testing.assert_close(layer.state_dict(), source_layer.state_dict())
    torch.testing.assert_close(model.head.box.state_dict(), source.head.box.state_dict())
    assert_same_features(model.pretrained_backbone, classifier, 64)
    assert not builder.inherits(source.names)


@pytest.mark.parametrize(("freeze", "frozen"), [([0], []), ([1], [0]), ([10], [0]), ([0, 4, 5], [0, 4, 5])])
def test_freezing_keeps_the_backbones_weights_and_statistics(freeze, frozen):
    model = Detector(spec_with(RESNET), ["a"])
    freeze_layers(model, freeze)
    assert [i for i, layer in enumerate(model.model) if not all(p.requires_grad for p in layer.parameters())] == frozen
    statistics = model.pretrained_backbone.network.bn1.running_mean
    model.train()(torch.rand(2, 3, 64, 64))
    assert bool(statistics.any()) == (0 not in frozen)


def test_a_count_beyond_the_backbone_is_refused():
    with pytest.raises(ConfigError, match="list the layers"):
        freeze_layers(Detector(spec_with(RESNET), ["a"]), [11])


def test_sync_batchnorm_keeps_the_activation_inside_timms_norm(monkeypatch):
    reductions = []
    monkeypatch.setattr(torch.distributed, "all_reduce", reductions.append)
    backbone = TimmBackbone("test_efficientnet")
    images = torch.rand(4, 3, 64, 64)
    expected = backbone(images)
    convert_sync_batchnorm(backbone)
    torch.testing.assert_close(backbone(images), expected, atol=1e-3, rtol=1e-3)
    assert len(reductions) == sum(isinstance(module, torch.nn.BatchNorm2d) for module in backbone.modules())
