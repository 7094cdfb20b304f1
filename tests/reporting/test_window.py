import os
import sys

import pytest

from tests.media import DETECTOR, frame_times, write_video
from yolotr.reporting.window import Window


@pytest.fixture
def photos(toy):
    return sorted((toy.parent / "images/val").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_window_needs_a_display(cli, photos, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "--view-img needs" in cli.fails("detect", "--weights", DETECTOR, "--source", photos[0], "--view-img")


@pytest.mark.skipif(not os.environ.get("DISPLAY"), reason="needs a display, such as xvfb-run's")
@pytest.mark.parametrize("key", ["<q>", "<Escape>"])
def test_a_key_stops_the_window(cli, tmp_path, monkeypatch, key):
    show = Window.show

    def show_and_press(window, frame, image):
        show(window, frame, image)
        if frame.number == 3:
            (pane,) = window.root.winfo_children()
            pane.focus_force()
            pane.update()
            pane.event_generate(key)

    monkeypatch.setattr(Window, "show", show_and_press)
    folder = cli.ok("detect", "--weights", DETECTOR, "--source", write_video(tmp_path / "a.mp4"), "--view-img")
    assert len(frame_times(folder / "a.mp4")) == 3
