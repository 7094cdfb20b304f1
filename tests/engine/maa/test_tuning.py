"""Heads that tune their encoders, which here are tiny and have random weights."""

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from tests.helpers import RELEASED, metrics
from yolotr import load
from yolotr.cli.main import run
from yolotr.engine.maa.checkpoint import load_maa
from yolotr.engine.maa.modalities.ocr import Reader

PICTURES = str(RELEASED / "v2/tiny/pictures")
WORDS = str(RELEASED / "v2/tiny/words")
TUNED = f"{PICTURES} (tuned)"
PATCHES = "vision_model.embeddings.patch_embedding.weight"


@pytest.fixture
def train(cli, head, folders):
    def trained(*flags, **keys):
        modalities = {
            "global": {"encoder": "WholePicture", "model": PICTURES, "tune": True},
            "local": {"encoder": "Crops", "model": PICTURES, "fixed": 0.6, "places": ["centre"]},
        }
        spec = head(modalities=modalities, **{"start": "random", "hyp": {"lr0": 3e-3}, "batch_size": 12} | keys)
        return cli.ok("train", *spec, "--data", folders, "--device", "cpu", *flags)

    return trained


def change_in_patches(folder):
    tuned = load_maa(folder / "weights/last.pt").encoders[TUNED].state[PATCHES]
    return float((tuned - load_file(f"{PICTURES}/model.safetensors")[PATCHES]).abs().mean())


def test_a_tuned_encoder_is_stored_and_used_by_every_interface(train, cli, folders):
    folder = train(epochs=12, encoder_lr_scale=1.0)
    best = folder / "weights/best.pt"
    assert change_in_patches(folder) > 1e-3
    assert load_maa(best).encoders[PICTURES].state is None
    assert metrics(cli.ok("val", "--weights", best, "--data", folders, "--noplots"))["top1"] == 1

    pictures = sorted(folders.glob("val/*/0.png"))
    expected = load(best, precision="fp32")(pictures)
    assert [found.names[0] for found in expected] == [path.parent.name for path in pictures]
    assert not all(found.unknown[0] for found in expected)
    assert run("export", ["--weights", str(best), "--include", "onnx"]) == 0
    for exported, found in zip(load(best.with_name("best_onnx_model"))(pictures), expected, strict=True):
        np.testing.assert_allclose(exported.top_probabilities, found.top_probabilities, atol=1e-3)


def test_an_encoder_has_a_rate_of_its_own(train):
    slow, fast = (change_in_patches(train(encoder_lr_scale=scale)) for scale in (0.01, 0.1))
    assert fast / slow == pytest.approx(10, rel=0.3)


def test_a_resumed_run_ends_with_the_same_encoder(train, cli):
    weights = train("--save-period", 1, epochs=3, views=2) / "weights"
    expected = load_maa(weights / "last.pt").encoders[TUNED].state
    (weights / "last.pt").unlink()
    assert cli.call("train", "--resume", weights / "epoch1.pt")[0] == 0
    torch.testing.assert_close(load_maa(weights / "last.pt").encoders[TUNED].state, expected, atol=0, rtol=0)


def test_tune_is_true_or_false(cli, head, folders):
    modalities = {"global": {"encoder": "WholePicture", "model": PICTURES, "tune": 0.1}}
    assert "`tune` must be true or false" in cli.fails("train", *head(modalities=modalities), "--data", folders)


def test_only_the_finished_head_takes_new_classes(train, folders, tmp_path, capsys):
    weights = train() / "weights"
    flags = ["--name", "crimson", "--source", str(folders / "val/red"), "--output", str(tmp_path / "more.pt")]
    assert run("add-class", ["--weights", str(weights / "last.pt"), *flags]) == 1
    assert "only in the best.pt" in capsys.readouterr().err
    assert run("add-class", ["--weights", str(weights / "best.pt"), *flags]) == 0


@pytest.mark.parametrize("words", [[], ["coupe"]])
def test_tuned_words_are_not_read_in_every_epoch_and_resume_even_if_there_are_none(
    cli, head, folders, monkeypatch, words
):
    read = []
    monkeypatch.setattr(Reader, "__call__", lambda _, image: read.append(image) or words)
    modalities = {"shape": {"encoder": "Edges"}, "text": {"encoder": "Words", "model": WORDS, "tune": True}}
    folder = cli.ok("train", *head(modalities=modalities, epochs=6), "--data", folders, "--save-period", 1)
    assert len(read) < 3 * 48
    (folder / "weights/last.pt").unlink()
    assert cli.call("train", "--resume", folder / "weights/epoch4.pt")[0] == 0
