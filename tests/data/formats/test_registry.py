"""A format is one module, such as the top of this file, and one entry in `FORMATS`."""

import numpy as np
import pytest

from yolotr.data import catalog
from yolotr.data.annotations.annotated import Annotation, Mark, dataset_of, fixed
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.listing import Format
from yolotr.data.formats.registry import FORMATS
from yolotr.errors import YolotrError
from yolotr.io.images import write_image


def open_box_lists(listing, files):
    """A line of `SPLIT.boxes` is an image's file, a class and a box."""
    annotations = []
    for file in files:
        for image, name, *box in map(str.split, file.read_text().splitlines()):
            marks = [Mark(name, tuple(map(float, box)), str(file))]
            annotations.append(Annotation(ImageRef(file, (image,), file.stem), str(file), (0, 0), fixed(marks)))
    return dataset_of(listing, ["car", "van"], annotations)


BOX_LISTS = Format("box lists", lambda listing: listing.files(".boxes"), open_box_lists)


@pytest.mark.parametrize("given", ["", "train.boxes"], ids=["folder", "file"])
def test_a_registered_format_is_found_and_read(tmp_path, monkeypatch, given):
    for split, row in (("train", "car 1 2 10 12"), ("val", "van 5 5 40 20")):
        write_image(tmp_path / f"{split}.png", np.zeros((24, 32, 3), np.uint8))
        (tmp_path / f"{split}.boxes").write_text(f"{split}.png {row}\n")
    with pytest.raises(YolotrError):
        catalog.open_dataset(str(tmp_path / given))

    monkeypatch.setattr(catalog, "FORMATS", (*FORMATS, BOX_LISTS))
    (sample,) = catalog.open_dataset(str(tmp_path / given)).split("val")
    assert sample.path == tmp_path / "val.png"
    assert sample.labels.class_id.tolist() == [1] and sample.labels.boxes.tolist() == [[5, 5, 32, 20]]
