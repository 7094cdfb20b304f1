"""Finding the image that an annotation means, from what is left of its path, and never another one."""

import os
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from yolotr.data.annotations.listing import Listing
from yolotr.data.annotations.split_names import DEFAULT_SUBSET, split_of_folders, split_within
from yolotr.errors import DataError, some
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.path_lists import is_absolute
from yolotr.system.files import absolute, suffix_of

_PLAIN = re.compile(rf"(jpeg)?images?|imgs?|annotations?|anns?|labels?|xmls?|jsons?|data|{DEFAULT_SUBSET}|\.*")
"""Folder names that say what kind of file is inside, but not which images."""
_DERIVED = re.compile(r"(gt_|seg_?)?masks?|segmentation\w*|depth|thumb(nail)?s?|previews?|\w*visuali[sz]ations?")
_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")

Trait = tuple[str, ...]


class ImageRef(NamedTuple):
    """How the annotation `file` names an image: by the first of `names` that exists.

    Attributes:
        uploaded: whether Label Studio may have changed the name, as it makes `1f3a9c07-my_cat.jpg` of `my cat.jpg`.
    """

    file: Path
    names: tuple[str, ...]
    split: str = "train"
    uploaded: bool = False


@dataclass(frozen=True, eq=False)
class Folder:
    """What the path of a folder says about the images in it.

    Attributes:
        outwards: the names of the folder and of those around it, from the innermost.
        context: the names below the root that tell images apart: `cam1` of `images/cam1` and `cam1/annotations`.
        derived: whether its name suggests masks or previews, which are named after their images.
    """

    outwards: Trait
    context: Trait
    split: str
    derived: bool


class Image(NamedTuple):
    """An image file, as the index compares it with what an annotation names."""

    path: Path
    folder: Folder
    stem: str
    suffix: str

    def trait(self, name: str) -> Trait:
        return _traits(self.folder, self.folder.outwards, self.folder.split, self.suffix, self.path.name)[name]


class Match(NamedTuple):
    """An image for the name `written`, which is number `rank` of its reference's.

    Attributes:
        outwards: the folders in `written`, from the innermost.
        home: the annotation's folder.
        exact: whether `written` is a path that leads to the image.
    """

    image: Image
    written: str
    rank: int
    outwards: Trait
    suffix: str
    home: Folder
    exact: bool


def _traits(folder: Folder, outwards: Trait, split: str, suffix: str, name: str) -> dict[str, Trait]:
    """What tells images of one name apart, from the strongest evidence to the weakest."""
    return {
        "written folders": outwards,
        "outer folders": folder.context,
        "inner folders": folder.context[::-1],
        "suffix": (suffix,),
        "split": (split,),
        "no other folders": ("/".join(folder.context),),
        "not derived": (str(folder.derived),),
        "letter case": (name,),
        "beside": folder.outwards,
    }


class _Namesakes:
    """Images with one stem. Each way to divide them is worked out once, so a search does not grow with them."""

    def __init__(self) -> None:
        self.images: list[Image] = []
        self._divisions: dict[tuple[str, int], dict[Trait, _Namesakes]] = {}

    def closest(self, trait: str, wanted: Trait) -> "_Namesakes":
        """Those whose trait shares the longest beginning with `wanted`."""
        group = self
        for depth, value in enumerate(wanted):
            if len(group.images) == 1 or not (narrower := group._divided(trait, depth).get((value,))):
                break
            group = narrower
        return group

    def _divided(self, trait: str, depth: int) -> "dict[Trait, _Namesakes]":
        if (trait, depth) not in self._divisions:
            groups: dict[Trait, _Namesakes] = defaultdict(_Namesakes)
            for image in self.images:
                groups[image.trait(trait)[depth : depth + 1]].images.append(image)
            self._divisions[trait, depth] = groups
        return self._divisions[trait, depth]


class ImageIndex:
    """The images of a listing by stem. It proposes the best fit; `image_matching` decides whether to believe it."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self._folders: dict[Path, Folder] = {}
        self.images = [self._image(path) for path in listing.images]
        self._by_stem: dict[str, _Namesakes] = defaultdict(_Namesakes)
        for image in self.images:
            self._by_stem[image.stem].images.append(image)

    def find(self, reference: ImageRef) -> Match:
        home = self._folder(reference.file.parent)
        for rank, name in enumerate(reference.names):
            written = name.replace("\\", "/")
            folders, _, file_name = written.rpartition("/")
            outwards = tuple(folder for folder in reversed(fold(folders).split("/")) if folder.strip("."))
            stem, suffix = _stem_and_suffix(file_name)
            if suffix not in IMAGE_SUFFIXES and fold(file_name) in self._by_stem:  # `.left` of `a.left` is no suffix
                stem = fold(file_name)
                suffix = ""
            namesakes = self._namesakes(stem, reference.uploaded)
            if folders and (path := self._followed(written, reference.file.parent, namesakes is None)):
                return Match(self._image(path), written, rank, outwards, suffix, home, exact=True)
            if namesakes:
                if len(namesakes.images) > 1:
                    for trait, wanted in _traits(home, outwards, reference.split, suffix, file_name).items():
                        namesakes = namesakes.closest(trait, wanted)
                if len(namesakes.images) > 1:
                    paths = [image.path for image in namesakes.images[:4]]
                    raise DataError(f"{written} could be any of {some(paths, 4)}")
                return Match(namesakes.images[0], written, rank, outwards, suffix, home, exact=False)
        raise DataError(f"there is no picture {reference.names[0]!r} in {self.listing.root} or its folders")

    def _followed(self, written: str, folder: Path, last_resort: bool) -> Path | None:
        """A full path counts only as a last resort: a copy of a data set is read from the copy."""
        if is_absolute(written) and not last_resort:
            return None
        for base in (folder, self.listing.root):
            if os.path.isfile(path := posixpath.join(base, written)):  # noqa: PTH113  # Path's raises for a long name
                return absolute(Path(path))
        return None

    def _namesakes(self, stem: str, uploaded: bool) -> _Namesakes | None:
        if stem in self._by_stem or not uploaded:
            return self._by_stem.get(stem)
        original = _UPLOAD_PREFIX.sub("", stem)
        return self._by_stem.get(original) or self._by_uploaded_stem.get(original)

    @cached_property
    def _by_uploaded_stem(self) -> dict[str, _Namesakes]:
        index: dict[str, _Namesakes] = defaultdict(_Namesakes)
        for image in self.images:
            index[re.sub(r"[^-\w.]", "", image.stem.replace(" ", "_"))].images.append(image)
        return index

    def _image(self, path: Path) -> Image:
        return Image(path, self._folder(path.parent), *_stem_and_suffix(path.name))

    def _folder(self, path: Path) -> Folder:
        if (folder := self._folders.get(path)) is None:
            folder_names = [fold(name) for name in self.listing.folder_names(path)]
            folder = self._folders[path] = Folder(
                outwards=tuple(fold(name) for name in reversed(path.parts)),
                context=context_of(folder_names),
                split=split_within("/".join(folder_names)) or "",
                derived=any(map(_DERIVED.fullmatch, folder_names)),
            )
        return folder


def context_of(folder_names: Sequence[str]) -> Trait:
    """What tells a folder from others: its path without the generic names, and with splits in one spelling."""
    return tuple(split_of_folders([name]) or name for name in folder_names if not _PLAIN.fullmatch(name))


def fold(name: str) -> str:
    """As Windows and macOS compare names: in any letter case, and with `ë` as one character or two."""
    return unicodedata.normalize("NFC", name).casefold().replace("\xa0", " ")


def _stem_and_suffix(file_name: str) -> tuple[str, str]:
    """`.3` of `frame.3` is no suffix."""
    suffix = suffix_of(file_name)
    if suffix in IMAGE_SUFFIXES or (suffix[1:].isalpha() and len(suffix) <= 5):
        return fold(file_name[: -len(suffix)]), ".jpg" if suffix == ".jpeg" else suffix
    return fold(file_name), ""
