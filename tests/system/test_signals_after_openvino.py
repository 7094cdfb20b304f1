import subprocess
import sys

from tests.conftest import ROOT
from tests.helpers import RELEASED

FREED_ELSEWHERE = """
import gc, signal, sys, threading, yolotr

gc.disable()
models = [yolotr.load(sys.argv[1])]
models[0](sys.argv[2])
collector = threading.Thread(target=lambda: (models.clear(), gc.collect()))
collector.start()
collector.join()
try:
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    print("interrupted")
"""


def test_ctrl_c_works_after_another_thread_has_freed_an_openvino_model():
    """OpenVINO's CPU plugin gives the thread that loads it a signal stack, and frees that stack when it is unloaded."""
    files = RELEASED / "export1/detector_openvino_model", RELEASED / "export1/picture.jpg"
    code = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + FREED_ELSEWHERE
    done = subprocess.run([sys.executable, "-c", code, *files], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "interrupted\n"), done.stderr
