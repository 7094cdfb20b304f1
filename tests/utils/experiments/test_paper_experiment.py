import shutil

import pytest

from tests.utils.experiments import SHORT
from utils.experiments import paper_experiment


@pytest.mark.slow
def test_the_papers_experiment_goes_on_where_it_stopped(toy, tmp_path):
    flags = ["--data", str(toy), "--project", str(tmp_path), *SHORT]
    flags += ["--models", "yolov5n-tr", "--task", "val", "--noplots"]
    paper_experiment.main(flags)
    done = (tmp_path / "yolov5n-tr-SGD/weights/last.pt").stat().st_mtime_ns
    shutil.rmtree(tmp_path / "yolov5n-tr-Adam")
    paper_experiment.main(flags)
    assert (tmp_path / "yolov5n-tr-SGD/weights/last.pt").stat().st_mtime_ns == done
    assert (tmp_path / "table.md").read_text().count("yolov5n-tr") == 2 and (tmp_path / "curves.png").exists()
    assert "lr0: 0.001\n" in (tmp_path / "yolov5n-tr-Adam/hyp.yaml").read_text()
    with pytest.raises(SystemExit, match="other options"):
        paper_experiment.main([*flags, "--seed", "1"])
