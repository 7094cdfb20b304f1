"""Rows of YOLO label files: boxes, polygons, keypoints, angles and track ids."""

import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sets import lay_out
from yolotr.data.catalog import open_dataset
from yolotr.data.formats.yolo_rows import Row, RowLayout, box_of, infer_layout, parse_row
from yolotr.errors import DataError

BOX = [80, 30, 120, 70]
FILE = Path("a.txt")


def read_rows(folder, text, keys=""):
    lay_out(folder, {"a.jpg": None, "a.txt": text, "data.yaml": f"val: .\nnames: [a, b]\n{keys}"})
    return open_dataset(str(folder)).split("val")[0].labels


@pytest.mark.parametrize(
    "text",
    [
        "1 0.5 0.5 0.2 0.4",
        "\ufeff1 0.5 0.5 0.2 0.4\r\n\r\n",
        "  1\t.5\t.5\t2e-1\t0.4 \n",
        "1,0.5,0.5,0.2,0.4",
        "1, 0.5, 0.5, 0.2, 0.4,",
        "1 0,5 0,5 0,2 0,4",
        "1;0,5;0,5;0,2;0,4",
        "# a comment\n1.0 0.5 0.5 0.2 0.4 # another",
        "1 0.5 0.5 0.2 0.4\n1 0.5 0.5 0.2 0.4",
        "1 0.4 0.3 0.6 0.3 0.5 0.7",
        "1 0.5 0.5 0.2 0.4\n0 0.1 0.1 0 0",
    ],
)
def test_label_files_as_people_save_them(tmp_path, text):
    labels = read_rows(tmp_path, text)
    assert labels.class_id.tolist() == [1]
    np.testing.assert_allclose(labels.boxes, [[80, 30, 120, 70]], atol=1e-4)


def test_a_box_that_sticks_out_is_clipped(tmp_path):
    assert read_rows(tmp_path, "0 0.5 0.5 1.002 0.5").boxes.tolist() == [[0, 25, 200, 75]]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2 0.5 0.5 0.1 0.1", "class id 2 is out of range"),
        ("-1 0.5 0.5 0.1 0.1", "class id -1 is out of range"),
        ("0.5 0.5 0.5 0.1 0.1", "class id 0.5"),
        ("0 320 240 100 80", "pixels"),
        ("0 0.5 0.5 0.1", "not 4 values"),
        ("0 0.5 0.5 0.1 0.1 0.9", "a confidence, a track id or an angle"),
        ("0 0.5 0.5 0.1 0.1 30", "a confidence, a track id or an angle"),
        ("0 0.5 0.5 0.1 0.1 -0.5", "a confidence, a track id or an angle"),
        ("0 0.5 0.5 0.2 0.4 0.45 0.4", "polygons, or boxes with keypoints"),
        ("0 0.1 0.1 0.9 0.1 0.9 0.9 0.5", "not 8 values"),
        ("car 0.5 0.5 0.1 0.1", "expected numbers"),
        ("0 nan 0.5 0.1 0.1", "expected numbers"),
        ("0 0.5 0.5 -0.1 0.1", "negative"),
        ("0 1.4 0.5 0.1 0.1", "outside"),
    ],
)
def test_a_bad_label_names_file_line_and_cause(tmp_path, row, cause):
    with pytest.raises(DataError, match=rf"a\.txt, line 3: .*{cause}"):
        read_rows(tmp_path, f"0 0.5 0.5 0.1 0.1\n\n{row}\n")


@pytest.mark.parametrize(
    ("text", "keys", "box"),
    [
        ("0 .5 .5 .2 .4 .1 .9 .9 .1", "kpt_shape: [2, 2]", BOX),
        ("0 .5 .5 .2 .4 .45 .4 2 0 0 0", "kpt_shape: [2, 3]", BOX),
        ("0 .5 .5 .2 .4 .45 .4 2 0 0 0 17", "kpt_shape: [2, 3]", BOX),
        ("0 .5 .5 .2 .4 .45 .4 2 .55 .6 1", "", BOX),
        ("0 .5 .5 .2 .4 .45 .4 1 .55 .6 1", "", BOX),
        ("0 .5 .5 .2 .4" + " .45 .4 0.93" * 17, "", BOX),
        ("0 .5 .5 .2 .4" + " .45 .4" * 17, "", BOX),
        ("0 .5 .5 .2 .4 .45 .4", "label_rows: polygon", [40, 40, 100, 50]),
        ("0 .5 .5 .2 .4 .45 .4", "task: segment", [40, 40, 100, 50]),
        ("0 .4 .4 .6 .4 .5 .6", "", [80, 40, 120, 60]),
        ("0 .5 .3 .6 .5 .5 .7 .4 .5", "", BOX),
        ("0 .5 .3 .6 .5 .5 .7 .4 .5 0.87", "", BOX),
        ("0 .5 .5 .2 .4 0", "", BOX),
        ("0 .5 .5 .2 .4 1042", "", BOX),
        ("0 .5 .5 .2 .4 30", "label_rows: track_id", BOX),
        ("0 .5 .5 .2 .4 .9", "label_rows: confidence", BOX),
        ("0 .5 .5 .2 .2 90.0", "", [90, 30, 110, 70]),
        ("0 .5 .5 .2 .2 -90", "", [90, 30, 110, 70]),
        ("0 .5 .5 .2 .2 90", "label_rows: degrees", [90, 30, 110, 70]),
        ("0 .5 .5 .2 .2 1.570796", "", [90, 30, 110, 70]),
        ("0 .5 .5 .2 .4 0.785398", "label_rows: radians", [71.716, 21.716, 128.284, 78.284]),
    ],
)
def test_rows_with_more_than_a_box(tmp_path, text, keys, box):
    np.testing.assert_allclose(read_rows(tmp_path, text, keys).boxes, [box], atol=1e-2)


def test_rows_must_fit_kpt_shape(tmp_path):
    with pytest.raises(DataError, match=r"line 1: .* the 51 values of `kpt_shape`, not 9 values"):
        read_rows(tmp_path, "0 .5 .5 .2 .4 .1 .1 .2 .2", "kpt_shape: [17, 3]")


def test_consecutive_counts_are_track_ids(tmp_path):
    labels = read_rows(tmp_path, "".join(f"0 .{n} .5 .1 .4 {n}\n" for n in range(1, 9)))
    np.testing.assert_allclose(labels.boxes[:, 2:] - labels.boxes[:, :2], [[20, 40]] * 8, atol=1e-3)


def rows_of(table):
    return [Row(FILE, line, 0, list(values), False) for line, values in enumerate(table, 1)]


@given(st.integers(0, 10**6), st.integers(1, 21))
def test_keypoints_are_recognised_without_kpt_shape(seed, count):
    rng = np.random.default_rng(seed)
    table = []
    for _ in range(40):
        size = rng.uniform(0.05, 0.4, 2)
        centre = rng.uniform(size / 2, 1 - size / 2)
        table.append([*centre, *size, *(centre + size * rng.uniform(-0.5, 0.5, (count, 2))).ravel()])
    assert infer_layout(rows_of(table), RowLayout()).keypoints


@given(st.integers(0, 10**6), st.integers(3, 20), st.floats(0, 0.3), st.integers(1, 30))
def test_polygons_are_never_taken_for_keypoints(seed, corners, spread, count):
    """Even with the same number of corners each, and in the middle of the picture."""
    rng = np.random.default_rng(seed)
    table = []
    for _ in range(count):
        angles = (np.arange(corners) + rng.uniform(0, 0.4, corners)) * 2 * np.pi / corners + rng.uniform(0, 7)
        offsets = np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(0.02, 0.2)
        table.append((0.5 + rng.uniform(-spread, spread, 2) + offsets).ravel())
    try:
        assert not infer_layout(rows_of(table), RowLayout()).keypoints
    except DataError as error:
        assert "label_rows: polygon" in str(error)


@given(st.floats(-math.pi, math.pi), st.integers(50, 400), st.integers(50, 400))
def test_an_angle_gives_the_box_of_the_corners(angle, height, width):
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (0.05 * width, 0.02 * height) @ turn
    turned, polygon = rows_of([[0.5, 0.5, 0.1, 0.04, angle], (0.5 + corners / (width, height)).ravel()])
    layout = RowLayout(last_value="radians")
    assert box_of(turned, layout, (height, width)) == pytest.approx(box_of(polygon, layout, (height, width)))


@given(st.lists(st.floats(0, 1), min_size=4, max_size=4), st.sampled_from([" ", "\t", ",", ", ", ";"]))
def test_rows_round_trip(values, separator):
    row = parse_row(FILE, 1, separator.join(map(repr, [3, *values])))
    x1, y1, x2, y2 = box_of(row, RowLayout(), (100, 200))
    assert [row.class_id, (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1] == pytest.approx([3, *values], abs=1e-9)


@given(st.lists(st.sampled_from(["0", "1", "2", ".5", "0,3", "-1", "30", "1e9", "nan", "#", ";", "x"]), max_size=14))
def test_any_row_is_a_box_or_names_its_line(words):
    try:
        row = parse_row(FILE, 7, " ".join(words))
        x1, y1, x2, y2 = box_of(row, infer_layout([row], RowLayout()), (100, 200))
    except DataError as error:
        assert str(error).startswith("a.txt, line 7: ")
    else:
        assert x1 <= x2 and y1 <= y2
