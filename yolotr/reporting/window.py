"""The windows of `--view-img`."""

import time

import numpy as np
from PIL import Image

from yolotr.errors import ConfigError
from yolotr.ops.letterbox import fit_within, resize
from yolotr.structures import Frame

_STILL_SECONDS = 1.0


class Window:
    """Shows images until q or Escape is pressed or it is closed. Each live source has a window of its own."""

    def __init__(self) -> None:
        try:
            import tkinter
        except ImportError:
            raise ConfigError("--view-img needs Python's tkinter, which Debian and Ubuntu call python3-tk") from None
        try:
            self.root = tkinter.Tk()
        except tkinter.TclError:
            raise ConfigError("--view-img needs a display; leave it out and look at the saved pictures") from None
        self.root.withdraw()
        self.root.bind_all("<q>", self._dismiss)
        self.root.bind_all("<Escape>", self._dismiss)
        self.dismissed = False
        self._panes: dict[int | None, tuple[tkinter.Toplevel, tkinter.Label]] = {}
        self._photos: dict[int | None, object] = {}  # Tk shows an image only while Python holds it

    def show(self, frame: Frame, image: np.ndarray) -> None:
        from PIL import ImageTk

        key = frame.item if frame.live else None
        if key not in self._panes:
            self._open(key, image.shape[:2])
        window, label = self._panes[key]
        window.title(str(frame).encode(errors="replace").decode())
        size = fit_within(image.shape[:2], (label.winfo_height(), label.winfo_width()))
        photo = ImageTk.PhotoImage(Image.fromarray(resize(image, size)), master=self.root)
        label.configure(image=photo)
        self._photos[key] = photo
        self.root.update()
        until = time.monotonic() + (0 if frame.fps else _STILL_SECONDS)
        while not self.dismissed and time.monotonic() < until:
            time.sleep(0.02)
            self.root.update()

    def close(self) -> None:
        self._photos.clear()
        self.root.destroy()

    def _open(self, key: int | None, size: tuple[int, int]) -> None:
        import tkinter

        room = min(self.root.winfo_screenheight() * 4 // 5, max(size[0], 480)), self.root.winfo_screenwidth() * 4 // 5
        height, width = fit_within(size, room)
        window = tkinter.Toplevel(self.root)
        window.geometry(f"{width}x{height}")
        window.protocol("WM_DELETE_WINDOW", self._dismiss)
        label = tkinter.Label(window, background="black", borderwidth=0)
        label.pack(fill="both", expand=True)
        window.update()
        self._panes[key] = window, label

    def _dismiss(self, _: object = None) -> None:
        self.dismissed = True
