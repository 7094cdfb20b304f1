import re

import pytest

from tests.utils.experiments import SHORT
from utils.experiments import ablation


@pytest.mark.slow
def test_the_ablation_leaves_out_what_it_says(toy, tmp_path, capsys):
    ablation.main(["--data", str(toy), "--rows", "head", "--seeds", "0", "1", "--project", str(tmp_path), *SHORT])
    assert "C3TR" not in (tmp_path / "head.yaml").read_text() and "C3TRHead" not in (tmp_path / "c3tr.yaml").read_text()
    assert re.search(r"\+ the class head \| [\d.]+ ± ", capsys.readouterr().out)
