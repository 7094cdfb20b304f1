"""Writing an MP4 that plays however its run ends."""

import struct
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter

from yolotr.errors import YolotrError
from yolotr.ops.letterbox import fit_within
from yolotr.system.files import first_bytes
from yolotr.system.outputs import errors_naming

_MAX_SIDE = 8190
_MAX_TICKS = 65535
"""The most that MPEG-4 allows in a second."""
_MAX_PERIOD = 3600
_MUXER = {"movflags": "hybrid_fragmented+frag_keyframe", "flush_packets": "1"}
"""Fragments, each of which plays once it is written, until closing turns them into an ordinary MP4."""
_ENCODER = {"qmin": "3", "qmax": "3", "g": "12"}
_HEADER_BYTES = 128


class VideoFile:
    """Frames keep their times, so a varying rate or a gap does not change the speed. `size` is (height, width)."""

    def __init__(self, path: Path, size: tuple[int, int], fps: Fraction) -> None:
        self.path = path
        period = min(max((1 / fps).limit_denominator(_MAX_TICKS), Fraction(1, _MAX_TICKS)), Fraction(_MAX_PERIOD))
        self.tick = Fraction(1, period.denominator * (_MAX_TICKS // period.denominator))
        self.period_ticks = int(period / self.tick)
        self.size = fit_within(size, (_MAX_SIDE, _MAX_SIDE)) if max(size) > _MAX_SIDE else size
        self.reformatter = VideoReformatter()
        self.first_seconds: float | None = None
        self.last_ticks = -1
        self.closed = False
        with errors_naming(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            self.container = av.open(str(path.absolute()), "w", format="mp4", container_options=_MUXER)
        self.stream = self.container.add_stream("mpeg4", 1 / period, _ENCODER)
        self.stream.time_base = self.stream.cctx.time_base = self.tick
        self.stream.cctx.height, self.stream.cctx.width = self.size
        self.stream.cctx.pix_fmt = "yuv420p"
        self.stream.cctx.colorspace = Colorspace.ITU601

    def append(self, image: np.ndarray, seconds: float) -> None:
        """An image of another size, as a stream may send, is resized."""
        height, width = self.size
        frame = av.VideoFrame.from_numpy_buffer(np.ascontiguousarray(image), "rgb24")
        frame = self.reformatter.reformat(frame, width, height, "yuv420p", dst_colorspace=Colorspace.ITU601)
        frame.time_base = self.tick
        frame.pts = self._ticks(seconds)
        try:
            self._encode(frame)
        except av.FFmpegError as error:
            raise self._salvage(error, first_bytes(self.path, _HEADER_BYTES)) from None

    def close(self) -> None:
        if self.closed:
            return
        header = first_bytes(self.path, _HEADER_BYTES)
        try:
            self._encode(None)
            self.container.close()
        except av.FFmpegError as error:
            raise self._salvage(error, header) from None
        self.closed = True

    def _ticks(self, seconds: float) -> int:
        if self.first_seconds is None:
            self.first_seconds = seconds
        ticks = round((seconds - self.first_seconds) / self.tick)
        step = ticks - self.last_ticks
        if step < -self.period_ticks or step * self.tick > _MAX_PERIOD + 1:  # the clock of joined recordings jumps
            ticks = self.last_ticks + self.period_ticks
            self.first_seconds = seconds - float(ticks * self.tick)
        self.last_ticks = max(ticks, self.last_ticks + 1)
        return self.last_ticks

    def _encode(self, frame: av.VideoFrame | None) -> None:
        for packet in self.stream.encode(frame):
            packet.duration = self.period_ticks
            self.container.mux(packet)

    def _salvage(self, error: av.FFmpegError, header: bytes) -> YolotrError:
        """Keep the fragments that are whole. `header` is the file's start from before closing rewrote it."""
        self.closed = True
        with suppress(av.FFmpegError):
            self.container.close()
        end = 0
        with suppress(OSError), self.path.open("r+b", buffering=0) as file:
            file.write(header)
            position = 0
            while file.seek(position) + 8 <= (size := self.path.stat().st_size):
                length, kind = struct.unpack(">I4s", file.read(8))
                position += length
                if length < 8 or position > size:
                    break
                if kind == b"mdat" and length > 8:
                    end = position
            file.truncate(end)
        if not end:
            self.path.unlink(missing_ok=True)
        return YolotrError(f"{self.path}: {error.strerror}" + ("; it holds the frames up to there" if end else ""))
