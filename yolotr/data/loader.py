"""Training batches. Each is a function of the seed, the epoch and its number alone, whichever process makes it."""

import math
import multiprocessing
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch.utils.data import DataLoader

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.data import augment, negatives
from yolotr.data.image_store import ImageStore
from yolotr.errors import YolotrError
from yolotr.ops.boxes import extent, to_centres
from yolotr.ops.letterbox import fit_within, resize, round_up
from yolotr.structures import Labels, Sample
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup

MAX_ZOOM = 4
COLLAGE_SOURCES = 4
COVERED_SHARE = 0.4
"""Of the images without objects, this share is a training image in which each object has been covered."""
BACKGROUND_SHARES = (0.1, 0.25)
"""An epoch has a view of each background, but at least and at most these shares of its other images."""


@dataclass(frozen=True)
class Batch:
    """`images` (B, H, W, 3) uint8, and each one's objects in its pixels."""

    images: torch.Tensor
    labels: list[Labels]

    def __len__(self) -> int:
        return len(self.labels)

    def pin_memory(self) -> "Batch":
        return Batch(self.images.pin_memory(), self.labels)


def fitted_canvas(samples: Sequence[Sample], imgsz: int, stride: int) -> tuple[int, int]:
    """The smallest batch shape that holds nine in ten images at full size in each direction. The rest are shrunk."""
    sizes = [fit_within(sample.size, (imgsz, imgsz)) for sample in samples]
    height, width = np.quantile(sizes, 0.9, axis=0, method="higher")
    return round_up(height, stride), round_up(width, stride)


def full_resolution(samples: Sequence[Sample], canvas: tuple[int, int]) -> tuple[int, int]:
    """The canvas, enlarged until the median image fits at its own size, up to `MAX_ZOOM` times."""
    shrinkage = np.median([np.divide(sample.size, canvas).max() for sample in samples])
    zoom = np.clip(shrinkage, 1, MAX_ZOOM)
    return round(canvas[0] * zoom), round(canvas[1] * zoom)


def background_views(images: int, backgrounds: int) -> int:
    """How many of an epoch's images are backgrounds."""
    fewest, most = (math.ceil(share * images) for share in BACKGROUND_SHARES)
    return min(max(backgrounds, fewest), most) if backgrounds else 0


class TrainingBatches(torch.utils.data.Dataset[Batch | YolotrError]):
    """`batches[epoch, number]` is an augmented batch of shape `canvas`.

    With a `scale_step`, each batch has a shape of its own, from half to 1.5 times that, in multiples of the step.
    With several processes, it is this one's shard of the batch. Images that the store holds larger than the canvas
    give `hyp.crops` room to zoom in. An epoch has each image once, and then collages and views of `backgrounds`.
    """

    def __init__(
        self,
        image_store: ImageStore,
        canvas: tuple[int, int],
        batch_size: int,
        hyp: Hyperparameters,
        seed: int,
        scale_step: int | None = None,
        distributed: ProcessGroup = SINGLE_PROCESS,
        backgrounds: ImageStore | None = None,
    ) -> None:
        self.backgrounds = backgrounds
        self._first_background = len(image_store) + round(hyp.collages * len(image_store))
        self.image_count = self._first_background + background_views(len(image_store), len(backgrounds or ()))
        self.distributed = distributed
        self.image_store = image_store
        self.canvas = canvas
        self.hyp = hyp
        self.seed = seed
        self.scale_step = scale_step
        self.count = min(math.ceil(self.image_count / batch_size), self.image_count // distributed.world_size)
        self._shuffled_epoch = -1
        self._batch_indices: list[np.ndarray] = []

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, key: tuple[int, int]) -> Batch | YolotrError:
        """An error is returned, since a worker process would wrap a raised one in its traceback."""
        epoch, number = key
        if self._shuffled_epoch != epoch:
            # Even sizes: a last batch of a few images would give BatchNorm and the optimizer a noisy step.
            order = np.random.default_rng([self.seed, 0, epoch]).permutation(self.image_count)
            self._batch_indices = np.array_split(order, self.count)
            self._shuffled_epoch = epoch
        rng = np.random.default_rng([self.seed, 1, epoch, number])
        size = self.canvas
        if self.scale_step:
            factor = rng.uniform(0.5, 1.5)
            size = round_up(size[0] * factor, self.scale_step), round_up(size[1] * factor, self.scale_step)
        if self.distributed.rank:
            rng = np.random.default_rng([self.seed, 1, epoch, number, self.distributed.rank])
        indices = self.distributed.shard(self._batch_indices[number].tolist())
        try:
            scenes = [self._augmented(index, size, rng) for index in indices]
        except YolotrError as error:
            return error
        images = torch.from_numpy(np.stack([scene.image for scene in scenes]))
        return Batch(images, [scene.labels for scene in scenes])

    def _augmented(self, index: int, size: tuple[int, int], rng: Generator) -> augment.Scene:
        scene = self._warped(index, size, rng)
        if self.hyp.copy_paste:
            scene = augment.copy_paste(scene, self.hyp.copy_paste, rng)
        if rng.random() < self.hyp.mixup:
            scene = augment.mixup(scene, self._warped(int(rng.integers(len(self.image_store))), size, rng), rng)
        image = augment.erase(scene, self.hyp.erase, rng) if self.hyp.erase else scene.image
        return augment.Scene(augment.shift_colours(image, self.hyp, rng), scene.labels)

    def _warped(self, index: int, size: tuple[int, int], rng: Generator) -> augment.Scene:
        if index >= len(self.image_store):
            return self._negative(index, size, rng)
        if self.hyp.crops and rng.random() < self.hyp.crops:
            return self._crops(index, size, rng)
        if rng.random() < self.hyp.mosaic:
            indices = rng.permutation([index, *rng.integers(len(self.image_store), size=3)])
            scene = augment.mosaic([self._scene(i) for i in indices], self.canvas, rng)
        else:
            scene = self._scene(index)
        return self._placed(scene, size, rng)

    def _placed(self, scene: augment.Scene, size: tuple[int, int], rng: Generator) -> augment.Scene:
        zoom = min(size[0] / self.canvas[0], size[1] / self.canvas[1])
        return augment.warp(scene, augment.random_matrix(scene.image.shape, size, zoom, self.hyp, rng), size)

    def _crops(self, index: int, size: tuple[int, int], rng: Generator) -> augment.Scene:
        """Views around objects of this image and of three others, from the canvas's scale to the stored one."""
        indices = rng.permutation([index, *rng.choice(len(self.image_store), 3, p=self._image_weights)])

        def view(number: int, part: tuple[int, int]) -> augment.Scene:
            scene = self._scene(indices[number], stored_size=True)
            frame = scene.image.shape[:2]
            centres = to_centres(scene.labels.boxes)[:, :2]
            centre = rng.choice(centres) if len(centres) else rng.random(2) * frame[::-1]
            whole = np.divide(size, frame).min()
            zoom = whole ** (1 - rng.random() ** 3)  # mostly near the scale of prediction without tiles
            return augment.window(scene, centre, part, zoom, self.hyp, rng)

        return augment.quartered(view, size, rng)

    @cached_property
    def _image_weights(self) -> np.ndarray:
        """Square-root sampling (Mahajan et al., 2018): an image weighs 1 / sqrt(the count of its rarest class)."""
        class_ids = [sample.labels.class_id for sample in self.image_store.samples]
        counts = np.bincount(np.concatenate(class_ids))
        weights = np.array([counts[ids].min(initial=counts.max()) ** -0.5 for ids in class_ids])
        return weights / weights.sum()

    def _negative(self, index: int, size: tuple[int, int], rng: Generator) -> augment.Scene:
        """It is warped like a training image, so that no grey border tells them apart.

        Half of those that cover no objects are narrower or flatter, since a photo between grey bars looks like a box.
        """
        scene = self._random_scene(rng)
        covers = rng.random() < COVERED_SHARE
        frame = scene.image.shape[:2]
        if not covers and rng.random() < 0.5:
            share_y, share_x = rng.permutation([1, rng.uniform(0.5, 1)])
            frame = math.ceil(share_y * self.canvas[0]), math.ceil(share_x * self.canvas[1])
        if self.backgrounds and index >= self._first_background:
            image = negatives.background_view(self.backgrounds[int(rng.integers(len(self.backgrounds)))], frame, rng)
        else:
            image = negatives.collage([self._random_scene(rng) for _ in range(COLLAGE_SOURCES)], frame, rng)
        if covers:
            return self._placed(negatives.with_objects_covered(scene, image), size, rng)
        return self._placed(augment.Scene(image, scene.labels[np.empty(0, int)]), size, rng)

    def _random_scene(self, rng: Generator) -> augment.Scene:
        return self._scene(int(rng.integers(len(self.image_store))))

    def _scene(self, index: int, stored_size: bool = False) -> augment.Scene:
        image = self.image_store[index]
        sample = self.image_store.samples[index]
        if not stored_size:
            image = resize(image, fit_within(sample.size, self.canvas))
        gain = extent(image.shape[:2]) / extent(sample.size)
        return augment.Scene(image, sample.labels.moved(sample.labels.boxes * gain))


def stream_batches(batches: TrainingBatches, epochs: range, workers: int, pin: bool) -> Iterator[Batch]:
    """The batches of all these epochs as one stream, so that workers run on across the end of an epoch."""
    keys = ((epoch, number) for epoch in epochs for number in range(len(batches)))
    if workers and multiprocessing.get_start_method() != "fork":
        for store in filter(None, (batches.image_store, batches.backgrounds)):
            store.share()
    loader = DataLoader(
        batches,
        batch_size=None,
        sampler=keys,
        num_workers=workers,
        pin_memory=pin,
        worker_init_fn=_start_worker,
        generator=torch.Generator(),
    )
    for batch in loader:
        if isinstance(batch, YolotrError):
            raise batch
        yield batch


def _start_worker(_: int) -> None:
    cv2.setNumThreads(0)
