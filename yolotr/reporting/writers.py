"""The outputs of detect.py. Each is written as results come, so memory stays flat and a stopped run keeps it."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np

from yolotr.io.images import write_image
from yolotr.ops.boxes import clip, extent, sides, to_centres
from yolotr.ops.letterbox import fit_within
from yolotr.reporting.annotate import Annotator
from yolotr.reporting.manifest import enter_result
from yolotr.reporting.names import OutputNames, distinct
from yolotr.reporting.window import Window
from yolotr.structures import UNKNOWN, Detections, Frame
from yolotr.system.files import safe_name
from yolotr.system.outputs import GrowingFile, write_whole
from yolotr.system.parallel import Background, core_count

if TYPE_CHECKING:
    from yolotr.reporting.video_file import VideoFile

UNKNOWN_CLASS_ID = -1


@dataclass(frozen=True)
class Destination:
    """A run folder, and what the results of each source item are called in it."""

    folder: Path
    names: OutputNames

    def new_file(self, name: str) -> Path:
        """Enter a result in the manifest, and return the path to write it to."""
        return enter_result(self.folder, name)

    def new_table(self, name: str, header: str, tail: str = "") -> GrowingFile:
        """Start a result whose records go between `header` and `tail`."""
        path = self.new_file(name)
        write_whole(path, (header + tail).encode())
        return GrowingFile(path, tail)


class Sink:
    """An output of detect.py."""

    def write(self, frame: Frame, detections: Detections) -> None:
        """Add the results of one image, page or frame."""
        raise NotImplementedError

    def close(self) -> None:
        """Finish the files."""
        pass


def write_yolo_rows(
    path: Path, detections: Detections, size: tuple[int, int], confidence: bool, corners: bool = False
) -> None:
    """As in YOLOv5, an image without detections has no file. An unknown object has the class -1."""
    if not len(detections):
        return
    values = (detections.boxes if corners else to_centres(detections.boxes)) / extent(size)
    if confidence:
        values = np.column_stack([values, detections.confidence])
    rows = zip(
        np.where(detections.unknown, UNKNOWN_CLASS_ID, detections.class_id).tolist(), values.tolist(), strict=True
    )
    write_whole(path, "".join(f"{i} {' '.join(f'{value:g}' for value in row)}\n" for i, row in rows).encode())


def by_label_folder(detections: Detections) -> dict[str, Detections]:
    """Unknown objects have a folder of their own, so that `labels` is fit to train on. Empty subsets are left out."""
    subsets = {"labels": detections[~detections.unknown], "labels_unknown": detections[detections.unknown]}
    return {folder: subset for folder, subset in subsets.items() if len(subset)}


class LabelFiles(Sink):
    """A file of YOLO rows for every frame, as `write_yolo_rows` writes them."""

    def __init__(self, destination: Destination, confidence: bool, corners: bool) -> None:
        self.destination = destination
        self.confidence = confidence
        self.corners = corners

    def write(self, frame: Frame, detections: Detections) -> None:
        for folder, subset in by_label_folder(detections).items():
            path = self.destination.new_file(f"{folder}/{self.destination.names.stem(frame)}.txt")
            write_yolo_rows(path, subset, frame.image.shape[:2], self.confidence, self.corners)


class CsvFile(Sink):
    """YOLOv5's three columns, then the box, the frame and the answer."""

    def __init__(self, destination: Destination) -> None:
        titles = ["Image Name", "Prediction", "Confidence", "x1", "y1", "x2", "y2", "Frame", "Answer"]
        self.names = destination.names.names
        self.file = destination.new_table("predictions.csv", _csv_text([titles]))

    def write(self, frame: Frame, detections: Detections) -> None:
        image = as_text(self.names[frame.item].as_posix())
        rows = (
            [image, as_text(row["name"]), row["confidence"], *row["box"], frame.number, as_text(row["answer"]["name"])]
            for row in detections.to_list()
        )
        self.file.append(_csv_text(rows))

    def close(self) -> None:
        self.file.close()


def _csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


class JsonFile(Sink):
    """`predictions.json`: a list with an entry a frame, which is valid JSON after every one."""

    def __init__(self, destination: Destination) -> None:
        self.file = destination.new_table("predictions.json", "[", "\n]\n")
        self.separator = "\n"

    def write(self, frame: Frame, detections: Detections) -> None:
        number = {} if frame.number is None else {frame.unit: frame.number}
        entry = {"image": frame.origin, **number, "detections": detections.to_list()}
        self.file.append(self.separator + json.dumps(entry, ensure_ascii=False))
        self.separator = ",\n"

    def close(self) -> None:
        self.file.close()


class Crops(Sink):
    """`CLASS/NAME.jpg`, with YOLOv5's margin of 1% and 5 pixels on each side. A class's further boxes are numbered."""

    def __init__(self, destination: Destination) -> None:
        self.destination = destination
        self.class_folders: list[Path] = []

    def write(self, frame: Frame, detections: Detections) -> None:
        if not self.class_folders:
            reserved = [Path(UNKNOWN)] if detections.vocabulary.unknown_threshold > 0 else []
            self.class_folders = distinct([Path(safe_name(name)) for name in detections.class_names], reserved)
        margin = 0.01 * sides(detections.boxes) + 5
        boxes = clip(detections.boxes + np.concatenate([-margin, margin], 1), frame.image.shape[:2]).astype(int)
        stems: dict[Path, Iterator[str]] = defaultdict(lambda: self.destination.names.crop_stems(frame))
        for (x1, y1, x2, y2), class_id, unknown in zip(
            boxes.tolist(), detections.class_id, detections.unknown, strict=True
        ):
            folder = Path(UNKNOWN) if unknown else self.class_folders[class_id]
            path = self.destination.new_file(f"crops/{folder}/{next(stems[folder])}.jpg")
            write_image(path, frame.image[y1:y2, x1:x2])


class Attention(Sink):
    """`NAME_1.jpg`, `NAME_2.jpg`, ...: each box over the heat map that `attend` gives for it."""

    def __init__(self, destination: Destination, attend: Callable[[np.ndarray, Detections], np.ndarray]) -> None:
        self.destination = destination
        self.attend = attend

    def write(self, frame: Frame, detections: Detections) -> None:
        size = fit_within(frame.image.shape[:2], (640, 640))
        image = cv2.resize(frame.image, size[::-1], interpolation=cv2.INTER_AREA)
        scaled = replace(detections, boxes=detections.boxes * extent(size) / extent(frame.image.shape[:2]))
        stem = self.destination.names.stem(frame)
        for index, heat in enumerate(self.attend(frame.image, detections)):
            intensity = cv2.resize((heat - heat.min()) / max(np.ptp(heat), 1e-9) * 255, size[::-1]).astype(np.uint8)
            colours = cv2.cvtColor(cv2.applyColorMap(intensity, cv2.COLORMAP_INFERNO), cv2.COLOR_BGR2RGB)
            overlay = Annotator().draw_answers(cv2.addWeighted(image, 0.5, colours, 0.5, 0), scaled[index])
            write_image(self.destination.new_file(f"attention/{stem}_{index + 1}.jpg"), overlay)


class Annotated(Sink):
    """Images under their own names and videos as MP4 at the `destination`, if any, and in the `window`, if any."""

    def __init__(self, destination: Destination | None, annotator: Annotator, window: Window | None) -> None:
        self.destination = destination
        self.annotator = annotator
        self.window = window
        self.videos: dict[int, VideoFile] = {}
        self.background = Background(min(core_count(), 8))

    def write(self, frame: Frame, detections: Detections) -> None:
        if self.destination and not frame.fps:
            path = self.destination.new_file(self.destination.names.annotated(frame))
            self.background.submit(lambda: write_image(path, self.annotator.draw_answers(frame.image, detections)))
        if frame.fps or self.window:
            image = self.annotator.draw_answers(frame.image, detections)
            if self.destination and frame.fps:
                self._video(self.destination, frame).append(image, frame.seconds)
            if self.window:
                self.window.show(frame, image)

    def close(self) -> None:
        try:
            self._end_videos()
        finally:
            self.background.finish()

    def _video(self, destination: Destination, frame: Frame) -> "VideoFile":
        if frame.item not in self.videos:
            from yolotr.reporting.video_file import VideoFile

            if not frame.live:  # files come one after another
                self._end_videos()
            path = destination.new_file(destination.names.annotated(frame))
            assert frame.fps
            self.videos[frame.item] = VideoFile(path, frame.image.shape[:2], frame.fps)
        return self.videos[frame.item]

    def _end_videos(self) -> None:
        with ExitStack() as stack:  # one that fails must not leave the others open
            while self.videos:
                stack.callback(self.videos.popitem()[1].close)
