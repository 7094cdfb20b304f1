"""Fixtures for MAA heads that need no download: the manual's example modality, and one for the drawn cars."""

import re
from pathlib import Path

import cv2
import numpy as np
import pytest
import yaml

from yolotr.engine.maa.modalities import ENCODERS, Modality, Tokens
from yolotr.io.images import write_image

ROOT = Path(__file__).parents[1]
COLOURS = {"red": (200, 30, 30), "green": (30, 200, 30), "Ram C-V blue": (30, 30, 200)}


class Edges(Modality):
    """Tells the drawn cars apart, and counts what it encodes."""

    seen = 0
    limit = None

    def encode(self, scenes):
        if Edges.limit is not None and Edges.seen >= Edges.limit:
            raise KeyboardInterrupt
        Edges.seen += len(scenes)
        small = [cv2.resize(s.image.mean(2) / 255, (24, 12), interpolation=cv2.INTER_AREA) for s in scenes]
        return [Tokens((each + each[:, ::-1])[:, :12].reshape(1, -1), [{"view": "grey"}]) for each in small]


def register_modalities():
    example = re.search(r"## Adding a modality.*?```python\n(.*?)```", (ROOT / "docs/maa.md").read_text(), re.S)[1]
    exec(example, {})
    ENCODERS["Edges"] = Edges


@pytest.fixture
def modalities(monkeypatch, tmp_path):
    register_modalities()
    monkeypatch.setattr(Edges, "seen", 0)
    monkeypatch.setenv("YOLOTR_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def head(tmp_path, modalities):
    def write(**keys):
        modalities = {"colour": {"encoder": "Colours", "bins": 4}, "shape": {"encoder": "Edges"}}
        spec = {"modalities": modalities, "fusion": {"width": 32, "layers": 1, "inner": 32}, "epochs": 2}
        (tmp_path / "head.yaml").write_text(yaml.safe_dump(spec | {"hyp": {"lr0": 1e-4}} | keys, sort_keys=False))
        return "--head", tmp_path / "head.yaml", "--noplots"

    return write


@pytest.fixture
def folders(tmp_path):
    rng = np.random.default_rng(0)
    for split, count in (("train", 12), ("val", 4)):
        for name, colour in COLOURS.items():
            for number in range(count):
                pixels = np.uint8(colour + rng.integers(-30, 30, (24, 32, 3)))
                write_image(tmp_path / "set" / split / name / f"{number}.png", pixels)
    return tmp_path / "set"
