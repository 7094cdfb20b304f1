"""The files of a data set's folder, listed once for all the formats that may be in it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from yolotr.data.annotations.split_names import split_of_folders
from yolotr.data.dataset import Dataset
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.problems import leave_out
from yolotr.system.files import files_in, suffix_of, walk_folders
from yolotr.system.run_folders import is_run_folder

GLIMPSE_BYTES = 1 << 16
_PAPERWORK = re.compile(r"(readme|licen[cs]e|citation)(\..*)?|labelmap\.txt|text\.json|.*\.(ya?ml|md|cache)", re.I)


def is_paperwork(name: str) -> bool:
    """Whether a file of this name describes a data set, and so is neither an image nor an image's labels."""
    return bool(_PAPERWORK.fullmatch(name))


def _skip_runs(folder: Path) -> bool:
    if skipped := is_run_folder(folder):
        leave_out("folders with the results of runs", folder)
    return skipped


def walk_data(root: Path) -> dict[Path, list[str]]:
    """`walk_folders` without our own results, whose plots and drawn boxes are no data."""
    return walk_folders(root, skip=_skip_runs)


def glimpse(file: Path) -> bytes:
    """The two ends of a file that may be huge. Without NUL bytes, ASCII words can be found in UTF-16 too."""
    with file.open("rb") as stream:
        content = stream.read(GLIMPSE_BYTES)
        if len(content) == GLIMPSE_BYTES:
            stream.seek(max(file.stat().st_size - GLIMPSE_BYTES, GLIMPSE_BYTES))
            content += stream.read()
    return content.replace(b"\0", b"")


class Listing:
    """The files under `root`. `origin` is the folder or annotation file in it that the user gave.

    Attributes:
        folders: the names of the files in each folder.
        recognised: the files that belong to some format, and so are not strays.
    """

    def __init__(self, origin: Path, root: Path, folders: Mapping[Path, Sequence[str]] | None = None) -> None:
        self.origin = origin
        self.root = root
        self.folders = walk_data(root) if folders is None else folders
        self.recognised: set[Path] = set()
        self._keys: dict[Path, frozenset[str]] = {}

    @cached_property
    def images(self) -> list[Path]:
        return files_in(self.folders, IMAGE_SUFFIXES)

    @cached_property
    def image_stems(self) -> set[str]:
        return {image.stem for image in self.images}

    def files(self, *suffixes: str) -> list[Path]:
        """Those that may be annotations: of a folder `annotations` that was given, only the ones inside it."""
        files = [file for suffix in suffixes for file in self._others_by_suffix.get(suffix, ())]
        if self.origin != self.root and self.origin.is_dir():
            return [file for file in files if file.is_relative_to(self.origin)]
        return files

    @cached_property
    def _others_by_suffix(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for folder, names in self.folders.items():
            for name in names:
                if (suffix := suffix_of(name)) not in IMAGE_SUFFIXES:
                    files[suffix].append(folder / name)
        return {suffix: sorted(members, key=str) for suffix, members in files.items()}

    def json_keys(self, file: Path) -> frozenset[str]:
        """The keys near the two ends of a JSON file, at any depth."""
        if file not in self._keys:
            self._keys[file] = frozenset(key.decode() for key in set(re.findall(rb'"(\w+)"\s*:', glimpse(file))))
        return self._keys[file]

    def folder_names(self, folder: Path) -> tuple[str, ...]:
        """The names of the folders from the root down to `folder`."""
        return folder.parts[len(self.root.parts) :]

    def split_of(self, file: Path) -> str | None:
        return split_of_folders(self.folder_names(file.parent))

    def name_unused(self, used_images: Collection[Path]) -> None:
        """Count the images that no annotation covers, and the strays in folders of images."""
        for image in self.images:
            if image not in used_images:
                leave_out("pictures that no annotation covers", image)
        for folder, names in self.folders.items():
            others = [name for name in names if suffix_of(name) not in IMAGE_SUFFIXES]
            if len(others) < len(names):
                name_strays([folder / name for name in others if folder / name not in self.recognised])


def name_strays(files: Sequence[Path]) -> None:
    """Note these files as left out, except for paperwork."""
    for file in files:
        if not is_paperwork(file.name):
            leave_out("files that are neither pictures nor labels that can be read", file)


@dataclass(frozen=True)
class Format:
    """A way to store a data set.

    Attributes:
        find: the files of a listing that are in this format, from their names or a glimpse of them.
        open: the data set that those files make.
        per_image: whether each image has a file of its own.
    """

    title: str
    find: Callable[[Listing], list[Path]]
    open: Callable[[Listing, Sequence[Path]], Dataset]
    per_image: bool = False
