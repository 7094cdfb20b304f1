"""The names of a run's files. No two collide, even where letter case and Unicode forms count as the same."""

import itertools
import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from yolotr.io.images import IMAGE_SUFFIXES, writable_suffix
from yolotr.io.source_items import Item
from yolotr.structures import Frame

_OUTPUT_SUFFIXES = IMAGE_SUFFIXES | {".mp4", ".txt"}
_NUMBERED = re.compile(r"(.*)_[1-9][0-9]*", re.DOTALL)
_MAX_STEM_BYTES = 230
"""Most file systems stop at 255, and numbers and a suffix are still to come."""


def name_key(name: str | Path) -> str:
    """Equal for names that macOS or Windows would take for one."""
    return unicodedata.normalize("NFD", str(name)).casefold().replace(os.sep, "/")


def distinct(stems: Sequence[Path], reserved: Iterable[Path] = ()) -> list[Path]:
    """The stems, with `_2`, `_3`, ... after those that are reserved or came before. No other stem changes."""
    taken = set(map(name_key, reserved))
    wanted = set(map(name_key, stems))
    result = []
    for stem in stems:
        if name_key(stem) in taken:
            numbered = (Path(f"{stem}_{number}") for number in itertools.count(2))
            stem = next(name for name in numbered if name_key(name) not in taken and name_key(name) not in wanted)
        taken.add(name_key(stem))
        result.append(stem)
    return result


def output_names(paths: Sequence[Path], reserved_folders: Collection[str] = ()) -> list[Path]:
    """A relative name for each input: its path below the folder that all share. No two differ only in their suffix."""
    names = _away_from(reserved_folders, _below_shared_folder(paths))
    folders = {folder for parent in {name.parent for name in names} for folder in (parent, *parent.parents)}
    like_files = [folder.with_suffix("") for folder in folders if folder.suffix.lower() in _OUTPUT_SUFFIXES]
    stems = distinct([name.with_name(_shortened(name.stem)) for name in names], like_files)
    return [Path(f"{stem}{name.suffix}") for stem, name in zip(stems, names, strict=True)]


def _below_shared_folder(paths: Sequence[Path]) -> list[Path]:
    parents = {path.parent for path in paths}
    if len({parent.anchor for parent in parents}) > 1:  # several drives share nothing
        return [path.relative_to(path.anchor) for path in paths]
    shared = os.path.commonpath(list(parents))
    return [path.relative_to(shared) for path in paths]


def _away_from(reserved: Collection[str], names: list[Path]) -> list[Path]:
    tops = [Path(top) for top in dict.fromkeys(name.parts[0] for name in names if len(name.parts) > 1)]
    free = distinct(tops, map(Path, reserved))
    renamed = {str(top): new for top, new in zip(tops, free, strict=True) if name_key(top) in reserved}
    return [Path(renamed[name.parts[0]], *name.parts[1:]) if name.parts[0] in renamed else name for name in names]


def _shortened(stem: str) -> str:
    while len(os.fsencode(stem)) > _MAX_STEM_BYTES:
        stem = stem[:-1]
    return stem


class OutputNames:
    """What detect.py calls the results of each source item. All are relative paths.

    Frames and pages are `NAME_1`, `NAME_2`, ... Where an image has such a name, they keep their file's suffix
    instead: `NAME.mp4_1`.
    """

    def __init__(self, items: Sequence[Item], reserved_folders: Collection[str]) -> None:
        self.items = items
        self.names = output_names([item.path for item in items], reserved_folders)
        self._stems = [str(name.with_name(name.stem)) for name in self.names]
        self._by_stem = {name_key(stem): index for index, stem in enumerate(self._stems)}
        self._images = {key: index for key, index in self._by_stem.items() if not items[index].is_video}
        numbered = {match[1] for key in self._images if (match := _NUMBERED.fullmatch(key))}
        taken = numbered | set(self._by_stem)
        self._sequence_stems = self._stems.copy()
        for index in (i for i, stem in enumerate(self._stems) if name_key(stem) in numbered):
            stem = str(self.names[index])
            while name_key(stem) in taken:
                stem += "_"
            taken.add(name_key(stem))
            self._sequence_stems[index] = stem
        self._sequences = {name_key(stem): index for index, stem in enumerate(self._sequence_stems)}

    def stem(self, frame: Frame) -> str:
        """For the files that each image, page and frame has."""
        return self._stems[frame.item] if frame.number is None else f"{self._sequence_stems[frame.item]}_{frame.number}"

    def annotated(self, frame: Frame) -> str:
        if frame.fps:
            return f"{self._stems[frame.item]}.mp4"
        return self.stem(frame) + writable_suffix(self.names[frame.item].suffix)

    def crop_stems(self, frame: Frame) -> Iterator[str]:
        """`NAME`, `NAME~2`, `NAME~3`, ... for the boxes of one class."""
        stem = self.stem(frame)
        further = (f"{stem}~{number}" for number in itertools.count(2))
        return itertools.chain([stem], (name for name in further if name_key(name) not in self._images))

    def copies(self) -> dict[str, Path]:
        """The input of each annotated copy, by the copy's name. Pages and animations are taken for one image."""
        return {
            stem + (".mp4" if item.is_video else writable_suffix(item.path.suffix)): item.path
            for stem, item in zip(self._stems, self.items, strict=True)
        }

    def is_stem(self, stem: str) -> bool:
        """Whether `stem` may give this for some frame."""
        index = self._sequence_of(stem)
        return name_key(stem) in self._images or (index is not None and self.items[index].layout() != "image")

    def is_annotated(self, name: str) -> bool:
        """Whether `annotated` may give this for some frame."""
        stem, suffix = os.path.splitext(name_key(Path(name)))  # noqa: PTH122  # the folders stay in the stem
        if suffix == ".mp4":
            index = self._by_stem.get(stem)
            return index is not None and self.items[index].layout() == "video"
        return any(
            index is not None
            and writable_suffix(self.names[index].suffix).lower() == suffix
            and self.items[index].layout() == layout
            for index, layout in ((self._images.get(stem), "image"), (self._sequence_of(stem), "pages"))
        )

    def _sequence_of(self, stem: str) -> int | None:
        match = _NUMBERED.fullmatch(name_key(stem))
        return self._sequences.get(match[1]) if match else None
