"""Training batches. Each is a function of the seed, the epoch and its number alone, whichever process makes it."""

import math
import multiprocessing
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch.utils.data import DataLoader

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.data import augment
from yolotr.data.image_store import ImageStore
from yolotr.errors import YolotrError
from yolotr.ops.boxes import extent
from yolotr.ops.letterbox import fit_within, round_up
from yolotr.structures import Labels, Sample
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup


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


class TrainingBatches(torch.utils.data.Dataset[Batch | YolotrError]):
    """`batches[epoch, number]` is an augmented batch of shape `canvas`.

    With a `scale_step`, each batch has a shape of its own, from half to 1.5 times that, in multiples of the step.
    With several processes, it is this one's shard of the batch.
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
    ) -> None:
        self.distributed = distributed
        self.image_store = image_store
        self.canvas = canvas
        self.hyp = hyp
        self.seed = seed
        self.scale_step = scale_step
        self.count = min(math.ceil(len(image_store) / batch_size), len(image_store) // distributed.world_size)
        self._shuffled_epoch = -1
        self._batch_indices: list[np.ndarray] = []

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, key: tuple[int, int]) -> Batch | YolotrError:
        """An error is returned, since a worker process would wrap a raised one in its traceback."""
        epoch, number = key
        if self._shuffled_epoch != epoch:
            # Even sizes: a last batch of a few images would give BatchNorm and the optimizer a noisy step.
            order = np.random.default_rng([self.seed, 0, epoch]).permutation(len(self.image_store))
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
        if rng.random() < self.hyp.mosaic:
            indices = rng.permutation([index, *rng.integers(len(self.image_store), size=3)])
            scene = augment.mosaic([self._scene(i) for i in indices], self.canvas, rng)
        else:
            scene = self._scene(index)
        zoom = min(size[0] / self.canvas[0], size[1] / self.canvas[1])
        return augment.warp(scene, augment.random_matrix(scene.image.shape, size, zoom, self.hyp, rng), size)

    def _scene(self, index: int) -> augment.Scene:
        image = self.image_store[index]
        sample = self.image_store.samples[index]
        gain = extent(image.shape[:2]) / extent(sample.size)
        return augment.Scene(image, sample.labels.moved(sample.labels.boxes * gain))


def stream_batches(batches: TrainingBatches, epochs: range, workers: int, pin: bool) -> Iterator[Batch]:
    """The batches of all these epochs as one stream, so that workers run on across the end of an epoch."""
    keys = ((epoch, number) for epoch in epochs for number in range(len(batches)))
    if workers and multiprocessing.get_start_method() != "fork":
        batches.image_store.share()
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
