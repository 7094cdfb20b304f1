import shutil

import pytest

from tests.heads import Edges
from utils.experiments import cars_benchmark


@pytest.fixture
def flags(head, folders, tmp_path):
    """Two red pictures are filed under green in test, so that its figures differ from val's."""
    shutil.copytree(folders / "val", folders / "test")
    for number in range(2):
        (folders / f"test/red/{number}.png").rename(folders / f"test/green/red{number}.png")
    return ["--data", str(folders), "--project", str(tmp_path), "--weights", "", *map(str, head())]


def test_test_is_scored_only_when_asked_for_and_only_once(flags, tmp_path):
    cars_benchmark.main([*flags, "--task", "val"])
    assert "| exp | val | 12 | 100.0 | 100.0 | 100.0 | 100.0 | 100.0 |" in (tmp_path / "exp/table.md").read_text()
    assert not (tmp_path / "exp/test").exists()
    trained = (tmp_path / "exp/weights/best.pt").stat().st_mtime_ns

    cars_benchmark.main(flags)
    table = (tmp_path / "exp/table.md").read_text()
    assert "| top-1 | P | R | mAP | F1 |" in table
    assert "| exp | test | 12 | 83.3 | 83.3 | 88.9 |" in table
    assert "not the official test split" in table
    scored = (tmp_path / "exp/test/metrics.json").stat().st_mtime_ns

    cars_benchmark.main(flags)
    assert (tmp_path / "exp/weights/best.pt").stat().st_mtime_ns == trained
    assert (tmp_path / "exp/test/metrics.json").stat().st_mtime_ns == scored
    with pytest.raises(SystemExit, match="other options"):
        cars_benchmark.main([*flags, "--seed", "1"])


def test_it_goes_on_after_an_interrupted_encoding(flags, tmp_path, monkeypatch):
    monkeypatch.setattr(Edges, "limit", 16)
    with pytest.raises(SystemExit):
        cars_benchmark.main(flags)
    monkeypatch.setattr(Edges, "limit", None)
    cars_benchmark.main(flags)
    assert Edges.seen == 36 + 12
    assert "| exp | test | 12 | 83.3 |" in (tmp_path / "exp/table.md").read_text()


def test_a_refused_flag_can_be_corrected(flags, tmp_path):
    with pytest.raises(SystemExit):
        cars_benchmark.main([*flags, "--cos-lr"])
    cars_benchmark.main(flags)
    assert "| exp | test | 12 | 83.3 |" in (tmp_path / "exp/table.md").read_text()
