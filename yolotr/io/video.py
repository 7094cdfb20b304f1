"""Frames of a video file, or of one connection to a stream."""

import itertools
import logging
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from yolotr.errors import DataError
from yolotr.io.frame_numbers import FrameCounter
from yolotr.io.pixels import upright
from yolotr.structures import FALLBACK_FPS, VideoFrame

TIMEOUT_SECONDS = 20

_FILE_OPTIONS = {"fflags": "+sortdts"}
"""An AVI is then read by its index, so that a destroyed frame is not passed over unseen."""
_SCHEME_OPTIONS = {
    "http": {"reconnect": "1", "reconnect_max_retries": "2"},  # goes on at the same byte, if the server can
    "rtsp": {"rtsp_flags": "prefer_tcp"},
}
_UNKNOWN_LENGTH = 1 << 30
_CLOCK_RATE = 1000
"""A stream that states no rate is given that of its clock, by which no hole can be measured."""
_ORIENTATIONS = {
    (-1, 0, 0, 1): 2,
    (-1, 0, 0, -1): 3,
    (1, 0, 0, -1): 4,
    (0, 1, 1, 0): 5,
    (0, 1, -1, 0): 6,
    (0, -1, -1, 0): 7,
    (0, -1, 1, 0): 8,
}
"""The EXIF orientation for each display matrix."""

# Some demuxers step over damage and say so only in their log. It is never shown, since it can hold passwords.
av.logging.set_level(av.logging.WARNING)
av.logging.set_skip_repeated(False)
logging.getLogger("libav").addHandler(logging.NullHandler())
logging.getLogger("libav").propagate = False


class Video:
    """An opened file or URL. `name` is what messages call it.

    Attributes:
        endless: whether it has neither a length nor a size, like a live stream.
        broke_off: whether reading ended before the video did.
    """

    def __init__(self, address: str, name: str, remote: bool = False) -> None:
        self.address = address
        self.name = name
        self.remote = remote
        self.broke_off = False
        options = _SCHEME_OPTIONS.get(address[:4], {}) if remote else _FILE_OPTIONS
        timeout = TIMEOUT_SECONDS if remote else None
        try:
            with av.logging.Capture() as complaints:
                self.container = av.open(address, "r", container_options=options, timeout=timeout)
        except av.FFmpegError as error:
            raise DataError(f"{name}: not a video or stream that can be opened ({error.strerror})") from None
        stream = self.container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or not stream.cctx:
            self.container.close()
            raise DataError(f"{name}: has no video that can be decoded")
        self.stream = stream
        self.format = self.container.format.name
        self.sized = not remote or (self.format != "hls" and (self.container.size or 0) > 0)
        self.endless = not (self.sized or self.container.duration or stream.frames)
        rate = (stream.guessed_rate if self.format == "avi" else stream.average_rate) or stream.guessed_rate
        self.fps = Fraction(rate.numerator, rate.denominator) if rate else FALLBACK_FPS
        # A bare stream has no times, and an AVI has them only in the order of decoding.
        self.timed = stream.start_time is not None and not (self.format == "avi" and stream.cctx.has_b_frames)
        self.threaded = self.timed and not remote
        stream.cctx.thread_type = "AUTO" if self.threaded else "SLICE"
        self.start = self._seconds(stream.start_time) or 0.0
        self.counter = FrameCounter(
            period=float(1 / self.fps),
            indexed=self.format.startswith(("mov", "avi")) or self.fps >= _CLOCK_RATE,
            previous=self.start - float(1 / self.fps),
            suspect=self._about_container(complaints),
        )
        self._packet_count = self._unread_count = 0
        self._last_ticks = 0
        self._end = 0.0
        self._corrupt_ticks: deque[int] = deque(maxlen=64)

    def frames(self, stride: int) -> Generator[VideoFrame, None, None]:
        """Every `stride`th frame. Damage is stepped over, and raised as a `DataError` after the last frame."""
        reformatter = VideoReformatter()
        orientation = None
        with self._closing():
            for frame in self._decoded():
                time = self._seconds(frame.pts) if self.timed else None
                if time is not None and self.counter.is_late(time):
                    continue
                number = self.counter.count(time, frame.is_corrupt or frame.pts in self._corrupt_ticks)
                orientation = orientation or _orientation(frame)
                if (number - 1) % stride == 0:
                    image = upright(reformatter.reformat(frame, format="rgb24").to_ndarray(), orientation)
                    seconds = self.counter.previous - self.start
                    yield VideoFrame(np.ascontiguousarray(image), number, seconds, self.fps / stride)
            if not self.counter.number:
                raise DataError(f"{self.name}: has no frame that can be read")
        self.counter.finish(self._unread_count)
        problems = [self.counter.summary(), "it ends early" if self.broke_off else ""]
        if any(problems):
            raise DataError(f"{self.name}: {'; '.join(filter(None, problems))}")

    @contextmanager
    def _closing(self) -> Iterator[None]:
        try:
            yield
        except av.FFmpegError as error:
            raise DataError(f"{self.name}: cannot be read from frame {self.counter.number}: {error.strerror}") from None
        finally:
            if self.stream.cctx.is_open:  # its threads must be idle, or one that logs would wait for ours for ever
                self.stream.cctx.flush_buffers()
            self.container.close()

    def _decoded(self) -> Iterator[av.VideoFrame]:
        packets = self._packets()
        if not self.endless:  # one ahead, so that `broke_off` is known before the last, which may be cut, is decoded
            packets = (packet for packet, _ in itertools.pairwise(itertools.chain(packets, [av.Packet()])))
        for packet in packets:
            if packet.pts is not None and self.timed and not packet.is_discard:
                self.counter.expect(packet.pts * float(self.stream.time_base))
            try:
                yield from self.stream.decode(packet)
            except av.FFmpegError:
                self.counter.fail()
        with suppress(av.FFmpegError):  # the counter knows which frames did not come
            yield from self.stream.decode(None)
        if self.threaded and self.counter.undecoded():
            yield from self._last_frames_again()

    def _last_frames_again(self) -> Iterator[av.VideoFrame]:
        """When several threads are drained at the end, a bad packet takes all later frames with it."""
        self.counter.suspect = True
        with suppress(av.FFmpegError), av.open(self.address, "r", container_options=_FILE_OPTIONS) as container:
            stream = container.streams[self.stream.index]
            assert isinstance(stream, av.VideoStream)
            stream.cctx.thread_count = 1
            if self.counter.number:
                container.seek(int(self.counter.previous / float(stream.time_base)), stream=stream)
            for packet in container.demux(stream):
                with suppress(av.FFmpegError):
                    yield from (f for f in packet.decode() if (self._seconds(f.pts) or 0) > self.counter.previous)

    def _packets(self) -> Iterator[av.Packet]:
        """The video's packets. Those of other streams only tell how far the file reaches."""
        packets = self.container.demux()
        while True:
            try:
                with av.logging.Capture() as complaints:
                    packet = next(packets, None)
            except av.FFmpegError:
                self.broke_off = self.counter.suspect = True
                break
            self.counter.suspect |= self._about_container(complaints)
            if packet is None:
                break
            self._note(packet)
            if packet.size and packet.stream_index == self.stream.index:
                yield packet
        if not self.endless:
            self._unread_count = self._unread()
            # A server that gives no size ends even a whole file by hanging up, so then the header decides.
            self.broke_off = self._unread_count > 0 or (self.broke_off and self.sized)

    def _note(self, packet: av.Packet) -> None:
        self.counter.suspect |= packet.is_corrupt
        if not packet.size and packet.dts is None:  # PyAV's mark for the end of a stream
            return
        ticks = (packet.pts or packet.dts or 0) + (packet.duration or 0)
        self._end = max(self._end, ticks * float(packet.time_base))
        if packet.stream_index != self.stream.index:
            return
        self._packet_count += 1
        self._last_ticks = packet.dts or 0
        if self.format == "avi" and self.timed:  # FFmpeg's own guess goes wrong after damage
            packet.pts = packet.dts
        if packet.is_corrupt and packet.pts is not None and self.format != "mpegts":  # there, so is any splice
            self._corrupt_ticks.append(packet.pts)

    def _unread(self) -> int:
        """How many more frames the header promises than the file holds."""
        if self.format.startswith("mov"):
            return max(len(self.stream.index_entries) - self._packet_count, 0)
        if self.format == "avi":  # FFmpeg shortens the duration of a file that is smaller than its header says
            cut = self.counter.suspect or (self.stream.duration or 0) < self.stream.frames
            shortfall = self._seconds(self.stream.frames % _UNKNOWN_LENGTH - self._last_ticks) or 0.0
            return max(round(shortfall * self.fps) - 1, 0) if cut else 0
        if self.container.duration_estimation_method != "stream" or not self.container.duration:
            return 0
        shortfall = self.container.duration / av.time_base - self._end
        cut = self.counter.suspect or (self.remote and shortfall > 1)
        return max(round(shortfall * self.fps), 0) if cut else 0

    def _about_container(self, complaints: list[tuple[int, str, str]]) -> bool:
        grave = av.logging.WARNING if self.format == "hls" else av.logging.ERROR  # a missing segment is a warning
        return any(author == self.format and level <= grave for level, author, _ in complaints)

    def _seconds(self, ticks: int | None) -> float | None:
        return None if ticks is None else ticks * float(self.stream.time_base)


def _orientation(frame: av.VideoFrame) -> int:
    """A phone stores its video as the sensor lies, with a matrix that turns it."""
    if (stored := frame.side_data.get("DISPLAYMATRIX")) is None:
        return 1
    turn = np.frombuffer(bytes(stored), np.int32)[[0, 1, 3, 4]].astype(float)
    a, b, c, d = np.round(turn / max(np.abs(turn).max(), 1)).astype(int).tolist()
    return _ORIENTATIONS.get((a, b, c, d), 1)
