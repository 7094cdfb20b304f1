"""A name with its accents written apart, as macOS writes them, is the same class."""

import json
import unicodedata

import numpy as np

from yolotr.data.catalog import open_dataset
from yolotr.engine.inference.labels import resolve_classes
from yolotr.io.images import write_image
from yolotr.metrics.matching import match_names

COMPOSED = "\u0160koda"
APART = unicodedata.normalize("NFD", COMPOSED)


def test_in_annotations(tmp_path):
    for shade, name in enumerate((COMPOSED, APART)):
        write_image(tmp_path / f"{shade}.png", np.full((20, 20, 3), shade, np.uint8))
        shape = {"label": name, "points": [[1, 1], [9, 9]], "shape_type": "rectangle"}
        (tmp_path / f"{shade}.json").write_text(json.dumps({"shapes": [shape], "imagePath": f"{shade}.png"}))
    assert open_dataset(str(tmp_path)).names == (COMPOSED,)


def test_in_class_folders(tmp_path):
    for shade, folder in enumerate(("train/Audi", f"train/{APART}", f"val/{COMPOSED}")):
        write_image(tmp_path / folder / "a.png", np.full((20, 20, 3), shade, np.uint8))
    dataset = open_dataset(str(tmp_path))
    assert len(dataset.names) == 2
    assert dataset.split("val")[0].labels.class_id.tolist() == [1]


def test_between_a_model_and_what_the_user_gives():
    assert match_names(["Audi", APART], [COMPOSED, "Audi"], {0, 1})[0].tolist() == [1, 0]
    assert resolve_classes([COMPOSED], ["Audi", APART]) == (1,)
