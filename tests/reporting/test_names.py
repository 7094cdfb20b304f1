from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yolotr.io.source_items import Item
from yolotr.reporting.names import OutputNames, name_key, output_names
from yolotr.structures import Frame


def items_named(*names):
    return [Item(name, name, Path("/in", name)) for name in names]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (["a.jpg", "a.png", "a_2.jpg"], ["a.jpg", "a_3.png", "a_2.jpg"]),
        (["A.jpg", "a.jpg"], ["A.jpg", "a_2.jpg"]),
        (["e\u0301.jpg", "é.jpg"], ["e\u0301.jpg", "é_2.jpg"]),
        (["a.avi", "a.mp4/1.jpg"], ["a_2.avi", "a.mp4/1.jpg"]),
        (["v1.2.jpg", "v1.3.jpg", "b/v1.2.jpg"], ["v1.2.jpg", "v1.3.jpg", "b/v1.2.jpg"]),
    ],
)
def test_only_names_that_collide_change(inputs, expected):
    assert [name.as_posix() for name in output_names([Path("/in", name) for name in inputs])] == expected


@pytest.mark.parametrize(("other", "expected"), [("a_1.jpg", "a.mp4_1"), ("a_1.avi", "a_1"), ("a_01.jpg", "a_1")])
def test_frames_give_way_to_pictures(other, expected):
    assert OutputNames(items_named("a.mp4", other), ()).stem(Frame(0, "", np.zeros(0), 1)) == expected


NAME = st.tuples(
    st.sampled_from(["", "crops/b/", "attention/", "a.jpg/"]),
    st.sampled_from(["a", "A"]),
    st.lists(st.sampled_from(["_1", "_2", "~2", ".mp4", ".tif", "_"]), max_size=2).map("".join),
    st.sampled_from([".jpg", ".heic", ".tif", ".mp4", ".avi"]),
).map("".join)


@given(st.lists(NAME, min_size=20, max_size=60, unique=True))
def test_no_two_outputs_collide(inputs):
    items = items_named(*inputs)
    names, written = OutputNames(items, ["crops", "attention"]), []
    for index, item in enumerate(items):
        numbers = [1, 2] if item.is_video or item.path.suffix == ".tif" else [None]
        frames = [Frame(index, "", np.zeros(0), n, fps=Fraction(25) if item.is_video else None) for n in numbers]
        written += {names.annotated(frame) for frame in frames}
        for frame in frames:
            crops = names.crop_stems(frame)
            written += [f"labels/{names.stem(frame)}.txt", *(f"crops/b/{next(crops)}.jpg" for _ in range(3))]
            written += [f"attention/{names.stem(frame)}_{box}.jpg" for box in (1, 2)]
    keys = set(map(name_key, written))
    assert len(keys) == len(written) and keys.isdisjoint(name_key(p) for name in written for p in Path(name).parents)
