"""report.html in headless Chromium, and the confusion matrix as CSV."""

import csv
import shutil

import numpy as np
import pytest

from tests.helpers import detections
from yolotr.config.options import ValOptions
from yolotr.io.images import write_image
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.reporting.report import write_report
from yolotr.reporting.results import write_results
from yolotr.structures import Labels
from yolotr.taxonomy import Vocabulary

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
ODD_NAMES = ["</script><img src=x onerror=alert(1)>", "=1+1", "Citroën <b>DS</b>", '"DATA"']


@pytest.fixture
def scored(tmp_path):
    """2,000 classes with an object each. Each of the first four is taken for its neighbour."""
    names, box = [*ODD_NAMES, *(f"class {i}" for i in range(4, 2000))], [[0, 0, 20, 20]]
    write_image(picture := tmp_path / "<i>a.png", np.full((30, 30, 3), 200, np.uint8))
    evaluator = DetectionEvaluator(names)
    for i in range(len(names)):
        evaluator.process(detections(box, [i ^ 1 if i < 4 else i], [0.9], names), Labels.of(box, [i]))
    scores = evaluator.evaluate()
    summary = scores.summary() | scores.outcomes.summary(Vocabulary(names, {}), np.arange(len(names)), 0.95)
    return summary | {"ms_per_image": {}, "runtime": ""}, scores.outcomes, names, [picture], scores


def test_the_page_sorts_searches_and_shows_names_as_text(scored, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    write_report(tmp_path / "report.html", *scored)
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        trouble = []
        for event in ("pageerror", "dialog", "console"):
            page.on(event, lambda what: trouble.append(what))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        names = page.locator("tbody td:first-child")
        assert names.count() == 2000 and set(names.all_text_contents()[:4]) == set(ODD_NAMES)
        page.locator("th", has_text="top-1").click()
        assert set(names.all_text_contents()[-4:]) == set(ODD_NAMES)
        page.fill("#search", "citroen ds")
        assert names.all_text_contents() == [ODD_NAMES[2]]
        assert page.locator(".pair").count() == 2 and page.locator("#suspects figure").count() == 4
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert "<i>a.png" in page.locator(".file").first.text_content()
        assert page.locator("#curves svg").count() == 4 and not trouble


def test_the_confusion_matrix_is_a_csv_of_text(scored, tmp_path):
    write_results(tmp_path, *scored, ValOptions(noplots=True))
    header, *rows = csv.reader((tmp_path / "confusion_matrix.csv").read_text(encoding="utf-8").splitlines())
    assert header[1:4] == [ODD_NAMES[0], "'=1+1", ODD_NAMES[2]] and rows[1][:3] == ["'=1+1", "1", "0"]
    assert len(rows) == 2001 and sum(int(cell) for row in rows for cell in row[1:]) == 2000
