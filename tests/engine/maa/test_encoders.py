"""The modalities on small real encoders, which are downloaded from Hugging Face. They skip if that fails."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
import yaml
from PIL import Image, ImageDraw
from safetensors.torch import load_file, save_file

from tests.helpers import CPU, RELEASED
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.cli.main import run
from yolotr.engine.maa.checkpoint import load_any_checkpoint, toolkit_for
from yolotr.engine.maa.encoder_files import model_folder
from yolotr.engine.maa.encoders import ImageEncoder, TextEncoder
from yolotr.engine.maa.modalities.base import Scene, Toolkit
from yolotr.engine.maa.modalities.visual import Crops, WholeImage
from yolotr.engine.maa.modalities.words import Words
from yolotr.errors import CheckpointError, ConfigError, DownloadError
from yolotr.io.images import read_image
from yolotr.reporting.fonts import default_font, open_font
from yolotr.system.devices import DeviceConfig

transformers = pytest.importorskip("transformers")

PICTURES, TEXT = "timm/resnet18.a1_in1k", "sentence-transformers/all-MiniLM-L6-v2"
FP32 = DeviceConfig(CPU, torch.float32)


@pytest.fixture(scope="module")
def downloaded():
    pytest.importorskip("rapidocr")
    try:
        return model_folder(PICTURES), model_folder(TEXT)
    except DownloadError as error:
        pytest.skip(str(error))


def sign(text, shade=240):
    image = Image.new("RGB", (192, 96), (shade, shade, 200))
    ImageDraw.Draw(image).text((12, 30), text, "black", open_font(default_font(), 30))
    return np.array(image)


@pytest.mark.slow
def test_the_head_on_real_encoders(downloaded, cli, trained, tmp_path):
    for split, shades in (("train", (150, 240)), ("val", (165,))):
        for name, text in (("bakery", "BREAD"), ("cafe", "COFFEE"), ("blank", "")):
            (tmp_path / "set" / split / name).mkdir(parents=True)
            for shade in shades:
                Image.fromarray(sign(text, shade)).save(tmp_path / "set" / split / name / f"{shade}.png")
    modalities = {
        "global": {"encoder": "WholePicture", "model": PICTURES},
        "local": {"encoder": "Crops", "model": PICTURES, "detected": 2, "fixed": 0.5, "places": ["upper left"]},
        "text": {"encoder": "Words", "model": TEXT},
    }
    spec = {
        "modalities": modalities,
        "fusion": {"width": 64, "inner": 64},
        "epochs": 2,
        "views": 2,
        "hyp": {"lr0": 1e-5},
    }
    (tmp_path / "head.yaml").write_text(yaml.safe_dump(spec))
    folder = cli.ok("train", "--head", tmp_path / "head.yaml", "--weights", trained, "--data", tmp_path / "set")
    assert json.loads((folder / "metrics.json").read_text())["top1"] == 1
    best = folder / "weights/best.pt"
    cli.ok("detect", "--weights", best, "--source", tmp_path / "set/val/cafe/165.png")
    assert "1 cafe" in cli.printed and "COFFEE" in cli.printed and "upper left" in cli.printed
    blank = load(best)(sign(""))
    assert blank.names == ["blank"] and blank.evidence[0]["text"]["tokens"] == []

    assert run("export", ["--weights", str(best), "--include", "onnx", "openvino"]) == 0
    for kind in ("onnx", "openvino"):
        found = load(best.with_name(f"best_{kind}_model"))([sign("COFFEE"), sign("")])
        assert [each.names for each in found] == [["cafe"], ["blank"]]

    head = load_any_checkpoint(best)
    assert head.encoders[PICTURES].preprocessing["size"] == [224, 224]
    head.encoders[TEXT].fingerprint["weights"] = "another"
    save_checkpoint(best, replace(head))
    with pytest.raises(CheckpointError, match="not those that this head learned from"):
        load(best)


def test_words_come_from_the_unmirrored_picture_unless_supplied(downloaded):
    words, image = Words(Toolkit(FP32), TEXT, most=2), sign("COFFEE")
    scenes = [
        Scene(image[:, ::-1], image),
        Scene(image, image, ("a", "Bread", "bread", "--", "rolls")),
        Scene(image, image, ()),
    ]
    tokens = words.encode(scenes)
    assert [[about["word"] for about in each.about] for each in tokens] == [["COFFEE"], ["bread", "rolls"], []]
    assert tokens[1].values.shape == (2, 384)


def test_the_mirrored_view_is_the_mirrored_picture(downloaded):
    toolkit, image = Toolkit(FP32), sign("COFFEE")
    (mirrored,) = WholeImage(toolkit, PICTURES, mirrored=True).encode([Scene(image, image)])
    (plain,) = WholeImage(toolkit, PICTURES).encode([Scene(image[:, ::-1].copy(), image)])
    np.testing.assert_allclose(mirrored.values, plain.values, atol=1e-5)
    with pytest.raises(ValueError, match="both pictures and words"):
        Words(toolkit, PICTURES)


@pytest.mark.parametrize("pooled", [False, True])
def test_detector_crops_and_none(downloaded, trained, toy, pooled):
    crops = Crops(toolkit_for(load_any_checkpoint(trained), FP32), PICTURES, detected=1, pooled=pooled)
    images = [read_image(toy.parent / "images/val/0001.jpg"), np.full((96, 128, 3), 200, np.uint8)]
    car, nothing = crops.encode([Scene(image, image) for image in images])
    assert car.values.shape == (1, 512) and len(nothing.values) == 0
    np.testing.assert_allclose(car.about[0]["box"], load(trained, precision="fp32")(images[0]).boxes[0], atol=1)


TINY = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
VISION = TINY | {"image_size": 32, "patch_size": 8}


@pytest.mark.parametrize(
    ("family", "config"),
    [
        ("ViT", VISION),
        ("Dinov2", VISION),
        ("ResNet", {"embedding_size": 8, "hidden_sizes": [16], "depths": [1]}),
        ("CLIP", {"vision_config": VISION, "text_config": TINY, "projection_dim": 16}),
        ("Siglip", {"vision_config": VISION, "text_config": TINY}),
    ],
)
def test_families_of_image_encoders(tmp_path, family, config):
    getattr(transformers, f"{family}Model")(getattr(transformers, f"{family}Config")(**config)).save_pretrained(
        tmp_path
    )
    transformers.ViTImageProcessor(size={"height": 32, "width": 32}).save_pretrained(tmp_path)
    images = [sign("A"), sign("", 0)]
    embeddings, maps = ImageEncoder(str(tmp_path), FP32).encode(images)
    assert embeddings.shape == maps.shape[:2] == (2, 16) and not torch.allclose(*embeddings)
    fast = ImageEncoder(str(tmp_path), DeviceConfig.select()).encode(images)[0]
    assert torch.cosine_similarity(fast, embeddings).min() > 0.99
    with pytest.raises(ConfigError, match="not a text encoder"):
        TextEncoder(str(tmp_path), FP32).encode(["a"])


def test_a_missing_encoder_or_no_network(cli, toy, trained, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    (tmp_path / "head.yaml").write_text("modalities: {global: {encoder: WholePicture, model: nobody/nothing}}")
    error = cli.fails("train", "--head", tmp_path / "head.yaml", "--weights", trained, "--data", toy)
    assert "the encoder nobody/nothing is not a folder and could not be downloaded" in error


@pytest.fixture
def tiny(tmp_path):
    return shutil.copytree(RELEASED / "v2/tiny", tmp_path / "tiny")


def test_an_encoder_without_its_vocabulary_is_refused(tiny):
    for name in ("pictures", "words"):
        (tiny / name / "tokenizer.json").unlink()
    with pytest.raises(ConfigError, match="no vocabulary"):
        ImageEncoder(str(tiny / "pictures"), FP32).embed_names(["coupe", "wagon"])
    with pytest.raises(ConfigError, match="no vocabulary"):
        TextEncoder(str(tiny / "words"), FP32).encode(["coupe"])


def test_an_encoder_that_lacks_a_tensor_is_refused(tiny):
    tensors = load_file(file := tiny / "words/model.safetensors")
    save_file({key: tensor for key, tensor in tensors.items() if "query.weight" not in key}, file)
    with pytest.raises(ConfigError, match=r"lack '.*query\.weight"):
        TextEncoder(str(tiny / "words"), FP32).encode(["coupe"])


@pytest.mark.parametrize("missing", [None, "tokenizer.json", "tokenizer_config.json", "preprocessor_config.json"])
def test_a_cache_that_lacks_a_file_is_completed(tiny, monkeypatch, missing):
    if missing:
        (tiny / "pictures" / missing).unlink()
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: str(tiny / "pictures/config.json"))
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda *_, **__: tiny / "downloaded")
    assert model_folder("some/model") == tiny / ("downloaded" if missing else "pictures")


def test_the_fingerprint_covers_every_weight_the_config_and_the_tokenizer(tiny):
    def changed_parts(name, old, new):
        before, file = TextEncoder(str(tiny / "words"), FP32).fingerprint, tiny / "words" / name
        file.write_bytes(file.read_bytes().replace(old, new))
        return [
            part
            for part, digest in TextEncoder(str(tiny / "words"), FP32).fingerprint.items()
            if before[part] != digest
        ]

    (tiny / "words/model.safetensors").write_bytes(bytes(100_000) + b"a" + bytes(8 << 20))
    assert changed_parts("model.safetensors", b"a", b"b") == ["weights"]
    assert changed_parts("config.json", b"gelu", b"relu") == ["config"]
    assert changed_parts("tokenizer.json", b"coupe", b"sedan") == ["tokenizer"]
    assert changed_parts("config.json", b'"transformers_version": "', b'  "transformers_version": "9') == []


def test_a_released_head_still_refuses_other_weights(tiny, monkeypatch):
    monkeypatch.chdir(tiny.parent)
    tensors = load_file(file := tiny / "words/model.safetensors")
    save_file({key: tensor + 1 for key, tensor in tensors.items()}, file)
    with pytest.raises(CheckpointError, match="tiny/words"):
        load(RELEASED / "v2/encoders.pt")
