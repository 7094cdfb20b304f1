"""A new way to run exports is a `Session` and one line in `SESSIONS`."""

import shutil

from tests.helpers import RELEASED
from yolotr import load
from yolotr.engine.inference.backends.onnx_runtime import OnnxSession
from yolotr.engine.inference.backends.registry import SESSIONS


class CountingSession(OnnxSession):
    calls = 0

    def __call__(self, inputs):
        CountingSession.calls += 1
        return super().__call__(inputs)


def test_a_registered_session_runs_its_files(monkeypatch, tmp_path):
    monkeypatch.setitem(SESSIONS, ".counted", f"{__name__}.CountingSession")
    original = RELEASED / "export1/detector.onnx"
    picture = RELEASED / "export1/picture.jpg"
    found = load(shutil.copy(original, tmp_path / "detector.counted"))(picture)
    assert CountingSession.calls == 1
    assert found.to_list() == load(original)(picture).to_list() != []
