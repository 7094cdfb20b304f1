"""Frozen picture and text encoders from Hugging Face. Only safetensors weights are read, and no remote code runs."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.engine.maa.encoder_files import PARTS, fingerprint, model_folder, vocabulary_files, weight_files
from yolotr.errors import ConfigError, some
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import read_json
from yolotr.system.optional import require

_MOST_TEXT_TOKENS = 32


class _ConvLinear(nn.Linear):
    """The same function as a 1x1 convolution. On a CPU in bf16 that adds the bias for free, and Linear does not."""

    def forward(self, x: Tensor) -> Tensor:
        rows = x.reshape(1, 1, -1, self.in_features).permute(0, 3, 1, 2)
        y = F.conv2d(rows, self.weight[:, :, None, None], self.bias)
        return y.permute(0, 2, 3, 1).reshape(*x.shape[:-1], self.out_features)


class Pretrained:
    """A model's files. The weights are loaded on first use, so work that is already cached never waits for them."""

    def __init__(self, name: str, runtime: DeviceConfig) -> None:
        self.name, self.runtime, self.folder = name, runtime, model_folder(name)
        if not weight_files(self.folder) or not (self.folder / "config.json").is_file():
            raise ConfigError(f"the encoder {name} has no config.json with model.safetensors")
        self.config = read_json(self.folder / "config.json")
        self.fingerprint = {part: fingerprint(self.folder, part) for part in PARTS}
        """Tells these files from any that are published under the same name later."""

    @contextmanager
    def _transformers(self) -> Iterator[Any]:
        """The library, kept quiet for a while, with its failures turned into one line."""
        library = require("transformers", "maa")
        settings = library.utils.logging
        verbosity, bars = settings.get_verbosity(), settings.is_progress_bar_enabled()
        settings.set_verbosity_error()
        settings.disable_progress_bar()
        try:
            yield library
        except (OSError, ValueError, KeyError, AttributeError) as error:
            raise ConfigError(f"{self.name} cannot be used as this encoder: {str(error).splitlines()[0]}") from None
        finally:
            settings.set_verbosity(verbosity)
            if bars:
                settings.enable_progress_bar()

    def _load(self, without: str = "") -> Any:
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
        return self._place(model)

    def _place(self, model: nn.Module) -> nn.Module:
        if (self.runtime.device.type, self.runtime.dtype) == ("cpu", torch.bfloat16):
            for module in model.modules():
                if type(module) is nn.Linear:
                    module.__class__ = _ConvLinear
        return model.eval().to(self.runtime.device, self.runtime.dtype)

    def _tokenize(self, texts: Sequence[str], **settings: Any) -> Any:
        return self.tokenizer(list(texts), truncation=True, return_tensors="pt", **settings).to(self.runtime.device)

    @cached_property
    def tokenizer(self) -> Any:
        if not vocabulary_files(self.folder):  # the library would make one for which every word is unknown
            raise ConfigError(
                f"the encoder {self.name} has no vocabulary in {self.folder}; "
                "add its tokenizer files there, or run once with a network"
            )
        with self._transformers() as library:
            return library.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)


class ImageEncoder(Pretrained):
    """A timm or Hugging Face image model. Pictures are squeezed to its input, so that no part is cut off."""

    _named: tuple[list[str], Tensor | None] = [], None

    @cached_property
    def preprocessing(self) -> dict[str, Any]:
        """`size` (height, width), `mean`, `std` and Pillow's `resample`. A checkpoint stores and restores these."""
        if timm := self.config.get("pretrained_cfg"):
            resample = 3 if timm.get("interpolation") == "bicubic" else 2
            return {"size": timm["input_size"][1:], "mean": timm["mean"], "std": timm["std"], "resample": resample}
        if not (file := self.folder / "preprocessor_config.json").is_file():
            raise ConfigError(f"{self.name} is not an image encoder: it has no preprocessor_config.json")
        given = read_json(file)
        size: Any = given.get("crop_size") if given.get("do_center_crop") else given.get("size", 224)
        size = [size] if isinstance(size, int) else [size[k] for k in ("height", "width", "shortest_edge") if k in size]
        mean, std = given.get("image_mean", [0.5] * 3), given.get("image_std", [0.5] * 3)
        return {"size": [size[0], size[-1]], "mean": mean, "std": std, "resample": given.get("resample", 2)}

    @cached_property
    def module(self) -> Any:
        if "pretrained_cfg" not in self.config:
            return self._load(without="text_model")
        with torch.random.fork_rng(devices=[]):
            model = require("timm", "maa").create_model(f"local-dir:{self.folder}", pretrained=True)
        return self._place(model)

    @torch.no_grad()  # in inference mode, the attention pooling of SigLIP copies its weights for every token
    def __call__(self, images: Sequence[np.ndarray]) -> tuple[Tensor, Tensor]:
        """Each picture's embedding (B, D) and its last feature map (B, C, H, W), in fp32 on the CPU."""
        step = 8 if self.runtime.device.type == "cpu" else 64
        pixels = torch.from_numpy(self.resized(images))
        parts = [self.run(part.to(self.runtime.device)) for part in pixels.split(step)]
        embeddings, maps = (torch.cat(column).float().cpu() for column in zip(*parts, strict=True))
        return embeddings, maps

    def resized(self, images: Sequence[np.ndarray]) -> np.ndarray:
        size, resample = self.preprocessing["size"][::-1], self.preprocessing["resample"]
        return np.stack([np.asarray(Image.fromarray(image).resize(size, resample)) for image in images])

    def run(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The network, on `resized` pictures."""
        model = self.module
        mean, std = (255 * torch.tensor(self.preprocessing[key], device=images.device) for key in ("mean", "std"))
        pixels = (images.float() - mean) / std
        pixels = pixels.to(self.runtime.dtype).permute(0, 3, 1, 2)
        if "pretrained_cfg" in self.config:
            features = model.forward_features(pixels)
            embedding = model.forward_head(features, pre_logits=True)
            if features.ndim == 4 and getattr(model, "output_fmt", "") == "NHWC":
                features = features.permute(0, 3, 1, 2)
        else:
            output = getattr(model, "get_image_features", model)(pixel_values=pixels)
            features, embedding = output.last_hidden_state, output.get("pooler_output")
            # ViT's pooler is not among its published weights: its class token is the embedding.
            if embedding is None or self.config.get("model_type") in ("vit", "deit"):
                embedding = features[:, 0] if features.ndim == 3 else features.mean((2, 3))
        if features.ndim == 3:  # patches follow the class and register tokens
            side = math.isqrt(features.shape[1])
            features = features[:, -side * side :].reshape(-1, side, side, int(features.shape[2])).permute(0, 3, 1, 2)
        return embedding.flatten(1), features

    def attention(self, image: np.ndarray) -> Tensor | None:
        """(H, W) the weights with which the model pools the picture's patches, if it pools by attention like SigLIP."""
        pools = [module for module in self.module.modules() if isinstance(module, nn.MultiheadAttention)]
        if not pools:
            return None
        weights: list[Tensor] = []
        with pools[-1].register_forward_hook(lambda _, __, output: weights.append(output[1])):
            _, maps = self([image])
        return weights[0].float().cpu().reshape(maps.shape[2:])

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        """(N, D) unit vectors in the space of the picture embeddings, if the model has a text tower."""
        if "text_config" in self.config and self._named[0] != list(texts):
            self._named = list(texts), self._embed_texts(texts)
        return self._named[1]

    @torch.no_grad()
    def _embed_texts(self, texts: Sequence[str]) -> Tensor:
        model = self._load(without="vision_model")
        length = model.config.text_config.max_position_embeddings
        ids = self._tokenize([text.lower() for text in texts], padding="max_length", max_length=length)["input_ids"]
        parts = [model.get_text_features(input_ids=part).pooler_output for part in ids.split(32)]
        return F.normalize(torch.cat(parts).float().cpu())


class TextEncoder(Pretrained):
    def __init__(self, name: str, runtime: DeviceConfig) -> None:
        super().__init__(name, runtime)
        if "pretrained_cfg" in self.config or (self.folder / "preprocessor_config.json").is_file():
            raise ConfigError(f"{self.name} is not a text encoder")

    @cached_property
    def module(self) -> Any:
        model = self._load()
        return model.get_encoder() if model.config.is_encoder_decoder else model

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> Tensor:
        """(N, D) the mean over each text's word pieces, in fp32 on the CPU."""
        return self.run(*self.tokens(texts)).cpu()

    def tokens(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        given = self._tokenize(texts, padding=True, max_length=_MOST_TEXT_TOKENS)
        return given["input_ids"], given["attention_mask"]

    def run(self, ids: Tensor, mask: Tensor) -> Tensor:
        """The network, on `tokens`."""
        states = self.module(input_ids=ids, attention_mask=mask).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)
