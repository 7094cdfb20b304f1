import os
import re
import subprocess
import sys

import pytest

from tests.conftest import ROOT

TESTS = """
import pytest

@pytest.mark.skipif(True, reason="needs a GPU")
def test_excused(): ...

@pytest.mark.skipif(True, reason="needs a display")
def test_marked(): ...

def test_called():
    pytest.skip("needs Chromium")
"""


@pytest.mark.parametrize(
    ("flags", "summary"), [((), "4 skipped"), (("--strict-skips",), "1 failed, 1 skipped, 2 errors")]
)
def test_strict_skips_fail_all_but_the_excused(tmp_path, flags, summary):
    (tmp_path / "test_some.py").write_text(TESTS)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('no_such_package')")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.skips", "--continue-on-collection-errors", *flags]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert re.search(f"^{summary} in ", done.stdout, re.M), done.stdout
    assert done.returncode == bool(flags)
