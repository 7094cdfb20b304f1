"""`pytest --strict-skips`: a test that would skip fails, unless it needs something that cannot be installed."""

import pytest

EXCUSES = ("needs a GPU", "$YOLOTR_TEST_DATA", "$YOLOV5_CHECKOUT")


def pytest_addoption(parser):
    parser.addoption(
        "--strict-skips",
        action="store_true",
        help="fail each skip that is not for want of a GPU, the real data sets or a YOLOv5 checkout",
    )


def judged(report, config):
    if report.skipped and not hasattr(report, "wasxfail") and config.getoption("strict_skips"):
        _, _, reason = report.longrepr
        if not any(excuse in reason for excuse in EXCUSES):
            report.outcome = "failed"
            report.longrepr = f"--strict-skips: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return judged((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return judged((yield), collector.config)
