"""The boxes around run-length encoded masks, found without making the masks."""

from collections.abc import Sequence

import numpy as np

from yolotr.data.annotations.fields import Record, as_list, as_whole
from yolotr.data.annotations.shapes import Box, around_runs

_CHANNELS = 4


def around_coco_mask(mask: Record) -> Box:
    """COCO's counts alternate between background and object, down each column."""
    height, _ = map(as_whole, as_list(mask["size"]))
    written = mask["counts"]
    counts = _unpack_counts(written) if isinstance(written, str) else list(map(as_whole, as_list(written)))
    edges = np.cumsum(np.array(counts, np.int64))
    ends = edges[1::2]
    y1, x1, y2, x2 = around_runs(edges[::2][: len(ends)], ends, height)
    return x1, y1, x2, y2


def _unpack_counts(text: str) -> list[int]:
    """Signed numbers at five bits a character. From the fourth on, each is relative to the last but one."""
    counts: list[int] = []
    value = bits = 0
    for character in text:
        code = ord(character) - ord("0")
        value += (code % 32) << bits
        bits += 5
        if code & 32:
            continue
        if code & 16:
            value -= 1 << bits
        counts.append(value + counts[-2] if len(counts) > 2 else value)
        value = bits = 0
    return counts


def around_brush_mask(content: Sequence[int], width: int) -> Box:
    """Label Studio's brush: runs over the RGBA values of each row, packed into bits. Alpha marks the object."""
    bits = _Bits(content)
    total = bits.take(32)
    value_bits = bits.take(5) + 1
    length_bits = [bits.take(4) + 1 for _ in range(4)]
    runs = []
    position = 0
    while position < total:
        repeats = bits.take(1)
        length = bits.take(length_bits[bits.take(2)]) + 1
        for step in [length] if repeats else [1] * length:
            if bits.take(value_bits):
                runs.append((position, position + step))
            position += step
    pixels = np.array(runs, np.int64).reshape(-1, 2) // _CHANNELS  # a pixel counts if the run has its last value
    return around_runs(pixels[:, 0], pixels[:, 1], width)


class _Bits:
    def __init__(self, content: Sequence[int]) -> None:
        self.digits = "".join(f"{byte:08b}" for byte in bytes(content))
        self.position = 0

    def take(self, count: int) -> int:
        """Raises `ValueError` past the end."""
        self.position += count
        return int(self.digits[self.position - count : self.position], 2)
