"""The splits of a YOLO data set that are written down: folders and lists of images."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from yolotr.data.annotations.listing import is_paperwork, name_strays, walk_data
from yolotr.data.annotations.split_names import split_called
from yolotr.data.formats.yolo_labels import LabelFinder, label_folder
from yolotr.data.formats.yolo_names import is_names_file
from yolotr.errors import DataError
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.path_lists import as_path, first_existing, is_absolute, read_path_list, tails
from yolotr.io.problems import leave_out, listing_findings, skippable
from yolotr.system.files import absolute, files_in, suffix_of, walk_folders

ORPHANS = "label files that belong to no picture"


@dataclass(frozen=True)
class DataRoot:
    """Where the paths of a YAML or of `obj.data` start. `path` is the YAML's key of that name."""

    file: Path
    path: str = ""

    def candidates(self, entry: str) -> Iterator[Path]:
        """Where an entry may be. The file's own folder comes first, so that a data set works from anywhere."""
        folder = self.file.parent
        root = as_path(self.path)
        path = as_path(entry)
        yield from (base / root / path for base in (folder, Path()))
        if not self.path and path.parts[:1] == ("..",):  # as Roboflow writes it
            yield folder.joinpath(*path.parts[1:])
        if self.path and not any(map(os.path.isdir, (folder / root, root))):  # it was moved or renamed
            yield from (folder / tail / path for tail in (*tails(self.path, 1), Path()))
        if self.file.suffix.lower() == ".data":  # Darknet's paths start from its own folder
            yield from (folder / tail for tail in tails(entry, 1))
        elif is_absolute(entry):
            yield from (folder / tail for tail in tails(entry, 2))

    def existing(self, entry: str) -> Path | None:
        return next((absolute(location) for location in self.candidates(entry) if os.path.exists(location)), None)  # noqa: PTH110


class Contents(NamedTuple):
    """What a split's entries lead to: its images, the folders that were walked, and those that lists point into."""

    images: list[Path]
    walked: dict[Path, list[str]]
    listed_folders: set[Path]


class WrittenSplits:
    """`entries` are each split's folders and lists, as written."""

    def __init__(self, root: DataRoot, entries: Mapping[str, Sequence[str]]) -> None:
        self.root = root
        self.entries = entries
        self._audited_folders: set[Path] = set()

    def labels(self, split: str) -> dict[Path, Path | None]:
        """Each image of the split, with its label file."""
        images, walked, listed_folders = self._contents(split)
        if not images:
            suffixes = ", ".join(sorted(IMAGE_SUFFIXES))
            raise DataError(f"{self.root.file}: the {split} split has no pictures ({suffixes})")
        finder = LabelFinder()
        labels = {image: finder.find(image) for image in images}
        if not any(labels.values()):
            example = label_folder(images[0].parent) / f"{images[0].stem}.txt"
            raise DataError(f"{self.root.file}: the {split} split has no labels; expected files such as {example}")

        neighbours: list[Path] = []
        for folder in sorted(listed_folders - self._audited_folders - walked.keys()):
            beside = walk_folders(folder, 0)
            neighbours += [image for image in files_in(beside, IMAGE_SUFFIXES) if image not in labels]
            walked |= beside | walk_folders(label_folder(folder), 0)
        self._audited_folders |= listed_folders
        self._name_unlisted(split, neighbours)
        name_unused_files(walked, set(filter(None, [*labels.values(), *map(finder.find, neighbours)])))
        return labels

    def _contents(self, split: str) -> Contents:
        contents = Contents([], {}, set())
        for entry in self.entries[split]:
            with skippable():
                location = first_existing(self.root.candidates(entry), f"{self.root.file}: `{split}: {entry}`")
                if location.is_dir():
                    walked = walk_data(location)
                    contents.images.extend(files_in(walked, IMAGE_SUFFIXES))
                    contents.walked.update(walked)
                    if (labels := label_folder(location)) != location:
                        contents.walked.update(walk_data(labels))
                else:
                    paths = read_path_list(location, self.root.file.parent)
                    contents.images.extend(paths)
                    contents.listed_folders.update(path.parent for path in paths)
        return contents

    def _name_unlisted(self, split: str, images: Sequence[Path]) -> None:
        """Of images that lie beside this split's, those that no other split has."""
        unlisted = set(images)
        for other in self.entries:
            if unlisted and other != split:
                with listing_findings():
                    unlisted.difference_update(self._contents(other).images)
        for image in sorted(unlisted):
            leave_out("pictures that are in no split's list", image)


def name_unused_files(folders: Mapping[Path, Sequence[str]], used_labels: set[Path]) -> None:
    """Count the files in folders of images and labels that are not images, and were not read as labels."""
    used = {str(file) for file in used_labels}
    for folder, names in folders.items():
        prefix = os.path.join(folder, "")  # noqa: PTH118  # a Path for each of a million files would be slow
        for name in names:
            suffix = suffix_of(name)
            if suffix in IMAGE_SUFFIXES or prefix + name in used or suffix == ".data" or is_names_file(name):
                continue
            if suffix != ".txt":
                name_strays([folder / name])
            elif not is_paperwork(name) and not split_called(name[:-4]):
                leave_out(ORPHANS, folder / name)
