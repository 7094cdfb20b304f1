import logging
from pathlib import Path

import pytest

from tests.helpers import detections
from yolotr.reporting import coco
from yolotr.reporting.coco import COCO_METRICS, coco_summary, write_coco
from yolotr.structures import Labels, Sample

SMALL = [0, 0, 20, 20]
LARGE = [50, 50, 200, 200]


def summary_of(folder, predicted, image_ids=(None, None)):
    """Two images, each with a small object and a large one."""
    files = [Path("é.jpg"), Path("b.jpg")]
    labels = Labels.of([SMALL, LARGE], [0, 0])
    samples = [Sample(file, (256, 256), labels, image_id=i) for file, i in zip(files, image_ids, strict=True)]
    write_coco(folder, samples, files, [predicted] * 2, "abc", None)
    return coco_summary(folder)


@pytest.mark.parametrize("image_ids", [(None, None), ("x", "y"), (7, "7")])
def test_objects_are_scored_by_size(tmp_path, image_ids):
    summary = summary_of(tmp_path, detections([LARGE], [0], [0.9]), image_ids)
    ap = dict.fromkeys(("ap", "ap50", "ap75"), 51 / 101) | {"ap_small": 0, "ap_medium": None, "ap_large": 1}
    ar = dict.fromkeys(("ar1", "ar10", "ar100"), 0.5) | {"ar_small": 0, "ar_medium": None, "ar_large": 1}
    assert summary == pytest.approx(ap | ar)


def test_no_predictions_score_zero(tmp_path):
    summary = summary_of(tmp_path, detections([], [], []))
    assert summary == {name: None if "medium" in name else 0 for name in COCO_METRICS}


def test_the_table_is_logged_and_not_printed(tmp_path, capsys, caplog, monkeypatch):
    monkeypatch.setattr(coco, "log", logging.getLogger(__name__))
    with caplog.at_level(logging.INFO):
        summary_of(tmp_path, detections([LARGE], [0], [0.9]))
    assert caplog.text.count("Average Precision") == 6 and "creating index" not in caplog.text
    assert capsys.readouterr().out == ""
