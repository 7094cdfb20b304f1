"""The outputs of detect.py. Each is written as results come, so memory stays flat and Ctrl-C keeps it."""

import csv
import json
import os
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from yolotr.errors import ConfigError, YolotrError
from yolotr.ops.boxes import clip, extent, sides, to_centres
from yolotr.ops.files import safe_name
from yolotr.ops.images import write_image
from yolotr.ops.letterbox import fit_within
from yolotr.ops.parallel import Background, core_count
from yolotr.reporting.annotate import Annotator
from yolotr.reporting.folders import distinct
from yolotr.structures import Detections, Frame


class Sink:
    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        """`name` is the relative path that the frame's picture or video has among the results."""
        raise NotImplementedError

    def close(self) -> None:
        pass


def write_yolo_rows(
    path: Path, found: Detections, size: tuple[int, int], confidence: bool, corners: bool = False
) -> None:
    """As in YOLOv5, a picture without detections has no file."""
    if not len(found):
        path.unlink(missing_ok=True)
        return
    values = (found.boxes if corners else to_centres(found.boxes)) / extent(size)
    if confidence:
        values = np.column_stack([values, found.confidence])
    rows = zip(found.class_id.tolist(), values.tolist(), strict=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{i} {' '.join(f'{value:g}' for value in row)}\n" for i, row in rows))


def _stem(frame: Frame, name: Path) -> str:
    return f"{name.with_suffix('')}{'' if frame.number is None else f'_{frame.number}'}"


class LabelFiles(Sink):
    def __init__(self, folder: Path, confidence: bool, corners: bool) -> None:
        self.folder, self.confidence, self.corners = folder, confidence, corners

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        path = self.folder / f"{_stem(frame, name)}.txt"
        write_yolo_rows(path, found, frame.image.shape[:2], self.confidence, self.corners)


class CsvFile(Sink):
    """YOLOv5's three columns, then the box, the frame and the answer."""

    def __init__(self, path: Path) -> None:
        self.file = path.open("w", newline="", encoding="utf-8", errors="backslashreplace")
        self.rows = csv.writer(self.file)
        self.rows.writerow(["Image Name", "Prediction", "Confidence", "x1", "y1", "x2", "y2", "Frame", "Answer"])

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        for row in found.to_list():
            picture, called, answer = map(as_text, (name.as_posix(), row["name"], row["answer"]["name"]))
            self.rows.writerow([picture, called, row["confidence"], *row["box"], frame.number, answer])

    def close(self) -> None:
        self.file.close()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


class JsonFile(Sink):
    def __init__(self, path: Path) -> None:
        self.file = path.open("w", encoding="utf-8", errors="backslashreplace")
        self.file.write("[")
        self.separator = "\n"

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        number = {} if frame.number is None else {"frame": frame.number}
        entry = {"image": frame.origin, **number, "detections": found.to_list()}
        self.file.write(self.separator + json.dumps(entry, ensure_ascii=False))
        self.separator = ",\n"

    def close(self) -> None:
        with self.file:
            self.file.write("\n]\n")


class Crops(Sink):
    """`CLASS/NAME.jpg`, with YOLOv5's margin of 1% and 5 pixels on each side. A class's further boxes are numbered."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.class_folders: list[Path] = []

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        if not self.class_folders:
            self.class_folders = distinct([self.folder / safe_name(n) for n in found.class_names], keep_suffix=False)
        margin = 0.01 * sides(found.boxes) + 5
        boxes = clip(found.boxes + np.concatenate([-margin, margin], 1), frame.image.shape[:2]).astype(int)
        seen: Counter[int] = Counter()
        for (x1, y1, x2, y2), class_id in zip(boxes.tolist(), found.class_id.tolist(), strict=True):
            seen[class_id] += 1
            file = _stem(frame, name) + (f"~{seen[class_id]}.jpg" if seen[class_id] > 1 else ".jpg")
            write_image(self.class_folders[class_id] / file, frame.image[y1:y2, x1:x2])


class Attention(Sink):
    """`NAME_1.jpg`, `NAME_2.jpg`, ...: each box over the heat map that `attend` gives for it."""

    def __init__(self, folder: Path, attend: Callable[[np.ndarray, Detections], np.ndarray]) -> None:
        self.folder, self.attend = folder, attend

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        size = fit_within(frame.image.shape[:2], (640, 640))
        image = cv2.resize(frame.image, size[::-1], interpolation=cv2.INTER_AREA)
        scaled = replace(found, boxes=found.boxes * extent(size) / extent(frame.image.shape[:2]))
        for index, heat in enumerate(self.attend(frame.image, found)):
            levels = cv2.resize((heat - heat.min()) / max(np.ptp(heat), 1e-9) * 255, size[::-1]).astype(np.uint8)
            colours = cv2.cvtColor(cv2.applyColorMap(levels, cv2.COLORMAP_INFERNO), cv2.COLOR_BGR2RGB)
            overlay = Annotator().draw_answers(cv2.addWeighted(image, 0.5, colours, 0.5, 0), scaled[index])
            write_image(self.folder / f"{_stem(frame, name)}_{index + 1}.jpg", overlay)


class Window:
    """Shows pictures until q or Escape is pressed."""

    def __init__(self) -> None:
        # Without a display, OpenCV's Qt would abort the whole process.
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            raise ConfigError("--view-img needs a display; leave it out and look at the saved pictures")
        self.dismissed = False

    def show(self, frame: Frame, image: np.ndarray) -> None:
        title = "yolotr" if frame.number is None else frame.origin
        try:
            cv2.namedWindow(title, cv2.WINDOW_NORMAL)
            cv2.imshow(title, cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
            self.dismissed = cv2.waitKey(1000 if frame.number is None else 1) in (ord("q"), 27)
        except cv2.error:
            raise ConfigError("--view-img needs opencv-python, not opencv-python-headless") from None


class Annotated(Sink):
    """Pictures under their own names and videos as MP4 in `folder`, if there is one, and in `window`, likewise."""

    def __init__(self, folder: Path | None, annotator: Annotator, window: Window | None) -> None:
        self.folder, self.annotator, self.window = folder, annotator, window
        self.videos: dict[Path, tuple[cv2.VideoWriter, tuple[int, int]]] = {}
        self.background = Background(min(core_count(), 8))

    def write(self, frame: Frame, name: Path, found: Detections) -> None:
        if self.folder and frame.number is None and not self.window:
            path = self.folder / name
            self.background.submit(lambda: write_image(path, self.annotator.draw_answers(frame.image, found)))
            return
        image = self.annotator.draw_answers(frame.image, found)
        if self.window:
            self.window.show(frame, image)
        if self.folder and frame.number is None:
            write_image(self.folder / name, image)
        elif self.folder:
            self._append(self.folder / name.with_suffix(".mp4"), frame, image)

    def _append(self, path: Path, frame: Frame, image: np.ndarray) -> None:
        if path not in self.videos:
            if not frame.live:  # files come one after another
                self._end_videos()
            path.parent.mkdir(parents=True, exist_ok=True)
            size = image.shape[1], image.shape[0]
            self.videos[path] = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), frame.fps, size), size
        video, size = self.videos[path]
        if not video.isOpened():
            raise YolotrError(f"{path}: the video cannot be written")
        video.write(cv2.cvtColor(cv2.resize(image, size), cv2.COLOR_RGB2BGR))  # a stream may change its size

    def close(self) -> None:
        self._end_videos()
        self.background.finish()

    def _end_videos(self) -> None:
        while self.videos:
            self.videos.popitem()[1][0].release()
