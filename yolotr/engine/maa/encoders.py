"""Pretrained image and text encoders from Hugging Face. Only safetensors weights are read, and no remote code runs."""

import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from types import ModuleType
from typing import Any, Self, TypedDict

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.engine.maa.encoder_files import PARTS, fingerprint, model_folder, vocabulary_files, weight_files
from yolotr.errors import ConfigError, some
from yolotr.system.devices import DeviceConfig, upload
from yolotr.system.files import read_json
from yolotr.system.optional import require

_MAX_TEXT_TOKENS = 32
_CPU_BATCH_PIXELS = 8 * 224 * 224


def tensor_digest(tensors: Iterable[Tensor]) -> str:
    digest = hashlib.sha256()
    for tensor in tensors:
        digest.update(tensor.float().numpy().tobytes())
    return digest.hexdigest()[:16]


class Preprocessing(TypedDict):
    """`size` is (height, width), `mean` and `std` are for pixels from 0 to 1, and `resample` is Pillow's filter."""

    size: list[int]
    mean: list[float]
    std: list[float]
    resample: int


class _ConvLinear(nn.Linear):
    """The same function as a 1x1 convolution. On a CPU in bf16 that adds the bias for free, and Linear does not."""

    def forward(self, x: Tensor) -> Tensor:
        rows = x.reshape(1, 1, -1, self.in_features).permute(0, 3, 1, 2)
        y = F.conv2d(rows, self.weight[:, :, None, None], self.bias)
        return y.permute(0, 2, 3, 1).reshape(*x.shape[:-1], self.out_features)


def _tuned_parameters(model: nn.Module, tune: int) -> dict[str, nn.Parameter]:
    """All, none, or those from the last `tune` blocks on. The blocks are the model's longest list of layers."""
    parameters = dict(model.named_parameters())
    if isinstance(tune, bool):
        return parameters if tune else {}
    lists = [module for module in model.modules() if isinstance(module, nn.ModuleList | nn.Sequential)]
    blocks = list(max(lists, key=len, default=[model]))[-tune:]
    in_blocks = {id(parameter) for block in blocks for parameter in block.parameters()}
    return dict(itertools.dropwhile(lambda item: id(item[1]) not in in_blocks, parameters.items()))


class Encoder(nn.Module):
    """A pretrained network, which a head may tune.

    A frozen one is loaded on first use, so that cached work never waits for it, and is cast to the run's dtype. A
    `tuned` one has fp32 parameters that take gradients, and computes under autocast. Neither has dropout, and only one
    that is tuned whole updates the statistics of its BatchNorms.

    Args:
        tune: True tunes all of it, and a number that many of its last blocks.

    Attributes:
        fingerprint: tells its files, and any tuned weights, from others of the same name.
    """

    def __init__(self, name: str, device_config: DeviceConfig, tune: int = False) -> None:
        super().__init__()
        self.name = name
        self.device_config = device_config
        self.tune = tune
        self.tuned = bool(tune)
        self.loaded: nn.Module | None = None
        self._open()
        if tune:
            self.network()

    def _open(self) -> None:
        self.folder = model_folder(self.name)
        if not weight_files(self.folder) or not (self.folder / "config.json").is_file():
            raise ConfigError(f"the encoder {self.name} has no config.json with model.safetensors")
        self.config = read_json(self.folder / "config.json")
        self.fingerprint = {part: fingerprint(self.folder, part) for part in PARTS}

    def network(self) -> Any:
        """The library's own model."""
        if self.loaded is None:
            self.loaded = self._placed(self._load(), self.tune)
        return self.loaded

    def tuned_state(self) -> dict[str, Tensor]:
        """The weights that learn, on the host."""
        tensors = self.network().state_dict() if self.tune is True else _tuned_parameters(self.network(), self.tune)
        return {name: tensor.detach().cpu() for name, tensor in tensors.items()}

    def freeze(self) -> None:
        """End the tuning, so that it runs as fast as any frozen encoder."""
        if self.tuned:
            self.tuned = False
            self.loaded = self._placed(self.network(), tune=False)

    def load_tuned(self, state: dict[str, Tensor]) -> None:
        self.network().load_state_dict(self.network().state_dict() | state)
        self.fingerprint = self.fingerprint | {"tuned": tensor_digest(state.values())}

    def train(self, mode: bool = True) -> Self:
        super().train(False)
        if mode and self.tuned and self.tune is True:
            for module in self.modules():
                if isinstance(module, nn.BatchNorm2d):
                    module.train()
        return self

    @cached_property
    def tokenizer(self) -> Any:
        if not vocabulary_files(self.folder):  # the library would make one for which every word is unknown
            raise ConfigError(
                f"the encoder {self.name} has no vocabulary in {self.folder}; "
                "add its tokenizer files there, or run once with a network"
            )
        with self._transformers() as library:
            return library.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)

    def _load(self) -> nn.Module:
        raise NotImplementedError

    def _computing(self) -> AbstractContextManager[object]:
        return self.device_config.autocast() if self.tuned else nullcontext()

    @contextmanager
    def _transformers(self) -> Iterator[ModuleType]:
        """The library, kept quiet for a while, with its failures turned into one line."""
        library = require("transformers", "maa")
        settings = library.utils.logging
        verbosity = settings.get_verbosity()
        had_bars = settings.is_progress_bar_enabled()
        settings.set_verbosity_error()
        settings.disable_progress_bar()
        try:
            yield library
        except (OSError, ValueError, KeyError, AttributeError) as error:
            raise ConfigError(f"{self.name} cannot be used as this encoder: {str(error).splitlines()[0]}") from None
        finally:
            settings.set_verbosity(verbosity)
            if had_bars:
                settings.enable_progress_bar()

    def _from_transformers(self, without: str = "") -> Any:
        """The model, `without` the tower that is not needed if it has two."""
        with self._transformers() as library, torch.random.fork_rng(devices=[]):
            model, loading = library.AutoModel.from_pretrained(
                self.folder, use_safetensors=True, trust_remote_code=False, output_loading_info=True
            )
        # The library leaves them random. A pooler is often not published, and is not used then.
        if missing := sorted(key for key in loading["missing_keys"] if not key.startswith(("pooler.", f"{without}."))):
            raise ConfigError(f"the weights of the encoder {self.name} lack {some(missing)}")
        if hasattr(model, without):
            delattr(model, without)
        return model

    def _placed(self, model: nn.Module, tune: int) -> nn.Module:
        device = self.device_config.device
        dtype = self.device_config.dtype
        if device.type == "cpu" and dtype == torch.bfloat16 and not tune:
            for module in model.modules():
                if type(module) is nn.Linear:
                    module.__class__ = _ConvLinear
        model.eval().requires_grad_(False).to(device, torch.float32 if tune else dtype)
        for parameter in _tuned_parameters(model, tune).values():
            parameter.requires_grad_(True)
        for module in model.modules():  # the blocks before the tuned ones; a BatchNorm stays with its statistics
            for parameter in module.parameters(recurse=False):
                if not (parameter.requires_grad or hasattr(module, "running_mean")):
                    parameter.data = parameter.data.to(dtype)
        return model


class ImageEncoder(Encoder):
    """A timm or Hugging Face image model. Images are squeezed to its input, so that no part is cut off."""

    _last_names: tuple[list[str], Tensor | None] = [], None

    @property
    def is_timm(self) -> bool:
        return "pretrained_cfg" in self.config

    @cached_property
    def preprocessing(self) -> Preprocessing:
        """As the model's own library reads it. A checkpoint stores and restores it."""
        if self.is_timm:
            data = require("timm.data", "maa")
            config = data.resolve_data_config(pretrained_cfg=self.config["pretrained_cfg"])
            resample = int(data.str_to_pil_interp(config["interpolation"]))
            return Preprocessing(
                size=list(config["input_size"][1:]),
                mean=list(config["mean"]),
                std=list(config["std"]),
                resample=resample,
            )
        if not (self.folder / "preprocessor_config.json").is_file():
            raise ConfigError(f"{self.name} is not an image encoder: it has no preprocessor_config.json")
        with self._transformers() as library:
            config = library.AutoImageProcessor.from_pretrained(self.folder, trust_remote_code=False).to_dict()
        size = config["crop_size"] if config.get("do_center_crop") else config["size"]
        normalises = config.get("do_normalize")
        return Preprocessing(
            size=[size.get(side) or size["shortest_edge"] for side in ("height", "width")],
            mean=list(config["image_mean"]) if normalises else [0.0] * 3,
            std=list(config["image_std"]) if normalises else [1.0] * 3,
            resample=int(config["resample"]),
        )

    def resize_input(self, side: int) -> None:
        """For a network that takes any size, such as DINOv2 or a ResNet."""
        self.preprocessing = self.preprocessing | {"size": [side, side]}

    def encode(self, images: Sequence[np.ndarray]) -> tuple[Tensor, Tensor]:
        """`forward` on (H, W, 3) uint8 RGB images of any sizes."""
        device = self.device_config.device
        at_once = max(_CPU_BATCH_PIXELS // math.prod(self.preprocessing["size"]), 1) if device.type == "cpu" else 64
        batches = torch.from_numpy(self.resized(images)).split(at_once)
        embeddings, maps = zip(*(self(upload(batch, device)) for batch in batches), strict=True)
        return torch.cat(embeddings).float(), torch.cat(maps).float()

    def resized(self, images: Sequence[np.ndarray]) -> np.ndarray:
        height, width = self.preprocessing["size"]
        resample = self.preprocessing["resample"]
        return np.stack([np.asarray(Image.fromarray(image).resize((width, height), resample)) for image in images])

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """From (B, H, W, 3) `resized` images, each one's (B, D) embedding and its (B, C, h, w) last feature map."""
        network = self.network()
        mean = 255 * torch.tensor(self.preprocessing["mean"], device=images.device)
        std = 255 * torch.tensor(self.preprocessing["std"], device=images.device)
        pixels = ((images.float() - mean) / std).to(self.device_config.dtype).permute(0, 3, 1, 2)
        with self._computing():
            if self.is_timm:
                features = network.forward_features(pixels)
                embedding = network.forward_head(features, pre_logits=True)
                if features.ndim == 4 and getattr(network, "output_fmt", "") == "NHWC":
                    features = features.permute(0, 3, 1, 2)
            else:
                output = getattr(network, "get_image_features", network)(pixel_values=pixels)
                features = output.last_hidden_state
                embedding = output.get("pooler_output")
                # ViT's pooler is not among its published weights: its class token is the embedding.
                if embedding is None or self.config.get("model_type") in ("vit", "deit"):
                    embedding = features[:, 0] if features.ndim == 3 else features.mean((2, 3))
        if features.ndim == 3:  # patches follow the class and register tokens
            side = math.isqrt(features.shape[1])
            features = features[:, -side * side :].reshape(-1, side, side, int(features.shape[2])).permute(0, 3, 1, 2)
        return embedding.flatten(1), features

    @torch.no_grad()
    def attention(self, image: np.ndarray) -> Tensor | None:
        """(h, w) the weights with which the model pools the image's patches, if it pools by attention like SigLIP."""
        pools = [module for module in self.network().modules() if isinstance(module, nn.MultiheadAttention)]
        if not pools:
            return None
        weights: list[Tensor] = []
        with pools[-1].register_forward_hook(lambda _, __, output: weights.append(output[1])):
            _, maps = self.encode([image])
        return weights[0].float().cpu().reshape(maps.shape[2:])

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        """(N, D) unit vectors in the space of the image embeddings, if the model has a text tower."""
        if "text_config" in self.config and self._last_names[0] != list(texts):
            self._last_names = list(texts), self._embed_texts(texts)
        return self._last_names[1]

    @torch.no_grad()
    def _embed_texts(self, texts: Sequence[str]) -> Tensor:
        tower: Any = self._placed(self._from_transformers(without="vision_model"), tune=False)
        length = tower.config.text_config.max_position_embeddings
        lowered = [text.lower() for text in texts]
        ids = self.tokenizer(lowered, truncation=True, padding="max_length", max_length=length, return_tensors="pt")
        batches = ids["input_ids"].to(self.device_config.device).split(32)
        embeddings = [tower.get_text_features(input_ids=batch).pooler_output for batch in batches]
        return F.normalize(torch.cat(embeddings).float().cpu())

    def _load(self) -> nn.Module:
        if not self.is_timm:
            return self._from_transformers(without="text_model")
        with torch.random.fork_rng(devices=[]):
            return require("timm", "maa").create_model(f"local-dir:{self.folder}", pretrained=True)


class TextEncoder(Encoder):
    """A Hugging Face text model, whose embedding of a text is the mean over its word pieces."""

    def encode(self, texts: Sequence[str]) -> Tensor:
        """(N, D) in fp32."""
        return self(*self.tokenize(texts))

    def tokenize(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """(N, pieces) ids and their mask."""
        pieces = self.tokenizer(
            list(texts), truncation=True, padding=True, max_length=_MAX_TEXT_TOKENS, return_tensors="pt"
        )
        device = self.device_config.device
        return upload(pieces["input_ids"], device), upload(pieces["attention_mask"], device)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        with self._computing():
            states = self.network()(input_ids=ids, attention_mask=mask).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)

    def _open(self) -> None:
        super()._open()
        if "pretrained_cfg" in self.config or (self.folder / "preprocessor_config.json").is_file():
            raise ConfigError(f"{self.name} is not a text encoder")

    def _load(self) -> nn.Module:
        model = self._from_transformers()
        return model.get_encoder() if model.config.is_encoder_decoder else model
