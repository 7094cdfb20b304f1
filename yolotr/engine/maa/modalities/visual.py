"""The paper's global and local modalities: the whole image, and crops of it."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from yolotr.engine.maa.encoders import ImageEncoder
from yolotr.engine.maa.modalities.base import Modality, Scene, Tokens, Toolkit
from yolotr.io.images import crop
from yolotr.models.cells import box_means
from yolotr.ops.boxes import extent, sides
from yolotr.system.devices import upload

FIXED_CROPS = {
    "upper left": (0, 0),
    "upper right": (1, 0),
    "lower left": (0, 1),
    "lower right": (1, 1),
    "centre": (0.5, 0.5),
}
MAX_CROP_AREA = 0.7
"""A box that covers more of the image shows nothing that the whole image does not."""


def _encoded_whole(encoder: ImageEncoder, scenes: Sequence[Scene]) -> list[tuple[Tensor, Tensor]]:
    """Each scene's embedding and feature map, computed once however many modalities use them."""
    if new := [scene for scene in scenes if encoder not in scene.encoded]:
        embeddings, maps = encoder.encode([scene.image for scene in new])
        for scene, embedding, feature_map in zip(new, embeddings, maps, strict=True):
            scene.encoded[encoder] = embedding, feature_map
    return [scene.encoded[encoder] for scene in scenes]


class WholeImage(Modality):
    """One token, of the image or of its `mirrored` copy, squeezed to the encoder's own size or to `size` pixels."""

    def __init__(
        self, toolkit: Toolkit, model: str, mirrored: bool = False, tune: int = False, size: int | None = None
    ) -> None:
        self.encoder = toolkit.encoder(ImageEncoder, model, tune, size)
        if size:
            self.encoder.resize_input(size)
        self.mirrored = mirrored
        self.tuned = bool(tune)

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        if self.mirrored:
            embeddings, _ = self.encoder.encode([np.ascontiguousarray(scene.image[:, ::-1]) for scene in scenes])
            return [Tokens(embedding[None], [{"view": "mirrored"}]) for embedding in embeddings]
        return [Tokens(embedding[None], [{"view": "whole"}]) for embedding, _ in _encoded_whole(self.encoder, scenes)]

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        return self.encoder.embed_names(texts)

    def cache_key(self) -> object:
        return self.encoder.fingerprint, self.encoder.preprocessing


class Crops(Modality):
    """A token for each of a detector's best boxes, and for each fixed crop.

    Args:
        detected: how many of the detector's boxes.
        fixed: the fixed crops' sides, as a share of the image's; 0 leaves them out.
        places: which of `FIXED_CROPS`.
        pooled: a token is the mean of the whole image's feature map inside the crop, and costs no pass of its own.
    """

    def __init__(
        self,
        toolkit: Toolkit,
        model: str,
        detected: int = 0,
        fixed: float = 0,
        places: Sequence[str] = tuple(FIXED_CROPS),
        pooled: bool = False,
        tune: int = False,
    ) -> None:
        if not (0 <= fixed <= 1 and isinstance(detected, int) and 0 <= detected <= 100):
            raise ValueError("`fixed` must be from 0 to 1, and `detected` a whole number from 0 to 100")
        if not set(places) <= set(FIXED_CROPS):
            raise ValueError(f"`places` must be a list of {', '.join(FIXED_CROPS)}")
        self.encoder = toolkit.encoder(ImageEncoder, model, tune)
        self.crop_source = toolkit.crop_source if detected else None
        self.detected = detected
        self.pooled = pooled
        self.tuned = bool(tune)
        self.fixed_names = list(places) if fixed else []
        corners = (1 - fixed) * np.array([FIXED_CROPS[name] for name in self.fixed_names]).reshape(-1, 2)
        self.fixed_boxes = np.hstack([corners, corners + fixed])

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        boxes, names = self._regions(scenes)
        values = self._pool(scenes, boxes) if self.pooled else self._encode_crops(scenes, boxes)
        tokens = []
        for index, rows in enumerate(values):
            regions = zip(names[index], boxes[index].round().tolist(), strict=True)
            tokens.append(Tokens(rows, [{"crop": name, "box": box} for name, box in regions]))
        return tokens

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        return None if self.pooled else self.encoder.embed_names(texts)

    def cache_key(self) -> object:
        return self.encoder.fingerprint, self.encoder.preprocessing, self.crop_source and self.crop_source.fingerprint

    def _regions(self, scenes: Sequence[Scene]) -> tuple[list[np.ndarray], list[list[str]]]:
        """Each scene's (n, 4) pixel boxes, and what each is called."""
        boxes = [self.fixed_boxes * extent(scene.image.shape[:2]) for scene in scenes]
        names = [self.fixed_names] * len(scenes)
        if self.crop_source:
            for index, detections in enumerate(self.crop_source.predict([scene.image for scene in scenes])):
                height, width = scenes[index].image.shape[:2]
                best = detections[sides(detections.boxes).prod(1) <= MAX_CROP_AREA * height * width][: self.detected]
                boxes[index] = np.vstack([best.boxes, boxes[index]])
                names[index] = best.names + self.fixed_names
        return boxes, names

    def _encode_crops(self, scenes: Sequence[Scene], boxes: Sequence[np.ndarray]) -> Sequence[Tensor]:
        crops = [crop(scene.image, box) for scene, regions in zip(scenes, boxes, strict=True) for box in regions]
        embeddings = self.encoder.encode(crops)[0] if crops else torch.empty(0, 0)
        return embeddings.split([len(regions) for regions in boxes])

    def _pool(self, scenes: Sequence[Scene], boxes: Sequence[np.ndarray]) -> Sequence[Tensor]:
        values = []
        for scene, regions, (_, feature_map) in zip(scenes, boxes, _encoded_whole(self.encoder, scenes), strict=True):
            rows, columns = feature_map.shape[1:]
            in_cells = (regions / extent(scene.image.shape[:2]) * extent((rows, columns))).astype(np.float32)
            values.append(box_means(feature_map[None], upload(in_cells, feature_map.device)[None])[0])
        return values
