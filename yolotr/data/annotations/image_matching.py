"""Pairing all annotations of a data set with their images.

One name alone cannot tell an image that was moved from a missing one that has a namesake, such as its mask or the
same frame of another camera. The other annotations can.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from yolotr.data.annotations.image_index import Folder, ImageIndex, ImageRef, Match, Trait, context_of
from yolotr.data.annotations.listing import Listing
from yolotr.errors import DataError
from yolotr.io.path_lists import is_absolute
from yolotr.io.problems import note

Doubts = Iterator[tuple[ImageRef, str]]
"""References whose match is not to be believed, with the reason."""


@dataclass(frozen=True)
class ImagePaths:
    """The file that a reference was `matched` to, or among the `failures` the reason why it has none."""

    matched: dict[ImageRef, Path]
    failures: dict[ImageRef, str]


def match_images(listing: Listing, references: Iterable[ImageRef]) -> ImagePaths:
    """Takes time in proportion to the number of images and references."""
    index = ImageIndex(listing)
    matches: dict[ImageRef, Match] = {}
    failures: dict[ImageRef, str] = {}
    for reference in references:
        try:
            matches[reference] = index.find(reference)
        except DataError as error:
            failures[reference] = str(error)

    review = _MatchReview(index)
    batches: dict[object, dict[ImageRef, Match]] = defaultdict(dict)
    for reference, match in matches.items():
        batches[match.home, reference.split, match.outwards][reference] = match
    doubts = itertools.chain(_outbid(matches), *map(review.doubts, batches.values()))
    for reference, reason in doubts:
        namesake = matches[reference].image.path
        failures.setdefault(reference, f"there is no picture {reference.names[0]!r}; {namesake} {reason}")

    for batch in batches.values():
        for match in review.guesses([match for reference, match in batch.items() if reference not in failures]):
            note("Pictures found under another folder or suffix", f"{match.written} as {match.image.path}")
    matched = {reference: match.image.path for reference, match in matches.items() if reference not in failures}
    return ImagePaths(matched, failures)


class _MatchReview:
    def __init__(self, index: ImageIndex) -> None:
        self.stems: dict[tuple[Folder, str], set[str]] = defaultdict(set)
        for image in index.images:
            self.stems[image.folder, image.suffix].add(image.stem)
        folders = {folder for folder, _ in self.stems}
        self.contexts = {folder.context for folder in folders}
        self.endings = {folder.outwards[: n + 1] for folder in folders for n in range(len(folder.outwards))}

    def doubts(self, batch: Mapping[ImageRef, Match]) -> Doubts:
        """A batch is the annotations of one folder and split that name the same folder of images."""
        copies = self._folders_of_copies(batch.values())
        usual_folders = {match.image.folder for match in batch.values() if not _has_other_suffix(match)}
        some_at_home = any(_is_at_home(match) for match in batch.values())
        for reference, match in batch.items():
            if match.exact:
                continue
            folder = match.image.folder
            shared = _shared(match.outwards, folder.outwards)
            moved = shared == 0 and bool(match.outwards)
            converted = _has_other_suffix(match)
            if shared < len(match.outwards) and match.outwards[: shared + 1] in self.endings:
                yield reference, "is in another folder"
            elif some_at_home and self._has_local_images(match.home) and _is_astray(match):
                yield reference, "is not where the pictures of the other annotations are"
            elif (folder, match.image.suffix) in copies:
                yield reference, "is among files that only share their names with the pictures"
            elif folder.derived and _is_astray(match) and (moved or some_at_home or match.suffix != match.image.suffix):
                yield reference, "looks like its mask or preview"
            elif converted and moved and folder.context and not _is_at_home(match):
                yield reference, "has another folder and another suffix"
            elif converted and usual_folders and folder not in usual_folders:
                yield reference, "has another suffix, and is not where the other pictures are"

    def guesses(self, batch: Sequence[Match]) -> Iterator[Match]:
        """Matches that are likely right, but that the user should hear of."""
        some_at_home = any(map(_is_at_home, batch))
        for match in batch:
            if match.exact:
                continue
            renamed = not is_absolute(match.written) and context_of(match.outwards[:1]) and match.image.folder.context
            unexpected = renamed or some_at_home or self._has_local_images(match.home)
            if _has_other_suffix(match) or (unexpected and _is_astray(match)):
                yield match

    def _has_local_images(self, home: Folder) -> bool:
        """As `cam1` has for the annotations in `cam1/labels`."""
        return bool(home.context) and home.context in self.contexts

    def _folders_of_copies(self, matches: Iterable[Match]) -> set[tuple[Folder, str]]:
        """Each folder and suffix with a namesake that was passed over for an image in another place."""
        taken: dict[tuple[Folder, str], set[str]] = defaultdict(set)
        for match in matches:
            taken[match.image.folder, match.image.suffix].add(match.image.stem)
        every_stem = set().union(*taken.values())
        return {key for key, stems in taken.items() if (self.stems[key] & every_stem) - stems}


def _outbid(matches: Mapping[ImageRef, Match]) -> Doubts:
    """References to an image that another one describes better, or as well but by another path."""
    claims: dict[Path, list[ImageRef]] = defaultdict(list)
    for reference, match in matches.items():
        claims[match.image.path].append(reference)
    for references in claims.values():
        if len(references) == 1:
            continue
        fits = {reference: _fit(reference, matches[reference]) for reference in references}
        best = max(references, key=fits.__getitem__)
        for reference in references:
            same_name = reference.names[0] == best.names[0]
            if fits[reference] < fits[best] or not (same_name or matches[reference].exact):
                yield reference, f"belongs to {matches[best].written!r} of {best.file}"


def _fit(reference: ImageRef, match: Match) -> tuple[int, ...]:
    folder = match.image.folder
    return (
        -match.rank,
        _shared(match.outwards, folder.outwards),
        _is_at_home(match),
        not _has_other_suffix(match),
        reference.split == folder.split,
    )


def _is_at_home(match: Match) -> bool:
    context = match.home.context
    return match.image.folder.context[: len(context)] == context if context else not match.image.folder.context


def _is_astray(match: Match) -> bool:
    """Whether neither the annotation's place nor the folders that it writes lead to the image."""
    if _is_at_home(match):
        return False
    return not context_of(match.outwards[: _shared(match.outwards, match.image.folder.outwards)])


def _has_other_suffix(match: Match) -> bool:
    return match.suffix not in ("", match.image.suffix)


def _shared(first: Trait, second: Trait) -> int:
    pairs = zip(first, second, strict=False)
    return next((index for index, (a, b) in enumerate(pairs) if a != b), min(len(first), len(second)))
