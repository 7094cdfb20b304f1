"""Small videos, and a detector that finds the drawn cars without being trained first."""

import json
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from yolotr.io.sources import Source

DETECTOR = Path(__file__).parent / "released/v2/detector.pt"


def numbered_image(number, size=(48, 64)):
    """The top half's brightness tells the number, and noise in the bottom half gives each packet some bulk."""
    image = np.random.default_rng(number).integers(0, 255, (*size, 3), np.uint8)
    image[: size[0] // 2] = 6 * number
    return image


def number_of(image):
    return round(image[2:10].mean() / 6)


def write_video(path, codec="libx264", images=None, rate=25, pixels="yuv420p", times=None, muxer=None, turn=None):
    """`times` are in milliseconds, and `turn` is what `set_display_rotation` takes."""
    images = images or [numbered_image(number) for number in range(1, 41)]
    with av.open(str(path), "w", container_options=muxer or {}) as container:
        stream = container.add_stream(codec, rate, {"g": "8", "qmin": "2", "qmax": "8"})
        stream.cctx.height, stream.cctx.width = images[0].shape[:2]
        stream.cctx.pix_fmt = pixels
        if times:
            stream.cctx.time_base = Fraction(1, 1000)
        if turn:
            stream.set_display_rotation(*turn)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            if times:
                frame.pts, frame.time_base = times[index], Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def packet_spans(path):
    with av.open(str(path)) as container:
        return [slice(packet.pos, packet.pos + packet.size) for packet in container.demux() if packet.size]


def zero(path, span):
    content = bytearray(path.read_bytes())
    content[span] = bytes(span.stop - span.start)
    path.write_bytes(content)


def read_source(text, stride=1):
    """The frames and the failures."""
    source = Source(str(text), stride)
    return list(source.frames()), source.failures


def frame_times(path):
    """Decoding raises if any frame is broken."""
    with av.open(str(path)) as container:
        return [frame.time for frame in container.decode(video=0)]


def entries(folder):
    return json.loads((folder / "predictions.json").read_text(encoding="utf-8"))


def files_in(folder):
    """The content of each visible file, by its relative path."""
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
