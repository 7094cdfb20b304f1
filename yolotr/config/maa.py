"""The YAML of an MAA head."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from yolotr.config.files import find_yaml, read_yaml
from yolotr.config.hyperparameters import OPTIMIZERS, Hyperparameters, parse_hyperparameters
from yolotr.errors import ConfigError, some

ModalityEntry = dict[str, Any]
"""The name of a class in `ENCODERS` under `encoder`, and its keywords."""

_COUNTS = {
    "epochs": 1,
    "batch_size": 1,
    "views": 1,
    "repeats": 1,
    "cycles": 1,
    "width": 2,
    "layers": 0,
    "inner": 1,
    "heads": 1,
}
"""The least value of each whole-number key."""
_CHOICES = {"start": ("fitted", "random"), "adapter": ("independent", "shared", "none")}
_FUSION_KEYS = ("width", "layers", "inner", "heads", "adapter")
MAX_COUNT = 16384
MAX_SIZE = 1024
SIZE_MARGIN = 1.25
SMALL_OBJECT_SIDE = 56
MAA_HYPERPARAMETERS = (
    *("optimizer", "lr0", "lrf", "hold", "momentum", "weight_decay", "nbs", "label_smoothing"),
    *("warmup_epochs", "warmup_momentum", "warmup_bias_lr"),
)


@dataclass(frozen=True)
class MAAConfig:
    """docs/maa.md explains the keys."""

    modalities: dict[str, ModalityEntry]
    fusion: dict[str, Any]
    hyp: dict[str, Any]
    epochs: int = 10
    batch_size: int = 64
    views: int = 1
    repeats: int = 1
    cycles: int = 1
    start: str = "fitted"
    prompt: str = "a photo of a {}."
    modality_dropout: float = 0.0
    encoder_lr_scale: float = 1.0
    cascade: bool = True
    small_objects: dict[str, Any] | None = None

    @classmethod
    def read(cls, name: str) -> Self:
        file = find_yaml(name, "models/heads")
        written = read_yaml(file, typed=True)
        if (changes := written.pop("small_objects", None)) is None:
            return cls._parse(written, file)
        if not isinstance(changes, dict) or "small_objects" in changes:
            raise ConfigError(f"{file}: `small_objects` must map the other keys to their values for small objects")
        return replace(cls._parse(written, file), small_objects=asdict(cls._parse(written | changes, file)))

    @classmethod
    def _parse(cls, written: dict[str, Any], file: Path) -> Self:
        content: dict[str, Any] = {"modalities": None, "fusion": {}, "hyp": {}} | written
        _check(file, content, [f.name for f in fields(cls)])
        entries = content["modalities"]
        if not (isinstance(entries, dict) and entries and all(isinstance(e, dict) for e in entries.values())):
            raise ConfigError(f"{file}: `modalities` must map names to entries such as {{encoder: Words, model: ...}}")
        if not all(isinstance(content[key], dict) for key in ("fusion", "hyp")):
            raise ConfigError(f"{file}: `fusion` and `hyp` must be mappings")
        _check(file, content["fusion"], list(_FUSION_KEYS))
        modalities = {str(key): _with_whole_path(entry, file) for key, entry in entries.items()}
        content.update(modalities=modalities, hyp=parse_hyperparameters(content["hyp"], file))
        refuse_detector_keys(content["hyp"], file)
        spec = cls(**content)
        if spec.fusion.get("width", 768) % spec.fusion.get("heads", 8):
            raise ConfigError(f"{file}: `width` must be a multiple of `heads`")
        if spec.start == "fitted" and spec.fusion.get("adapter", "independent") != "independent":
            raise ConfigError(f"{file}: `start: fitted` needs `adapter: independent`")
        if not (isinstance(spec.modality_dropout, int | float) and 0 <= spec.modality_dropout < 1):
            raise ConfigError(f"{file}: `modality_dropout` must be at least 0 and below 1")
        if not (isinstance(spec.encoder_lr_scale, int | float) and 0 < spec.encoder_lr_scale < math.inf):
            raise ConfigError(f"{file}: `encoder_lr_scale` must be a number above 0, such as 0.1")
        if not isinstance(spec.prompt, str) or "{}" not in spec.prompt:
            raise ConfigError(f"{file}: `prompt` must hold {{}} for the class name")
        if not isinstance(spec.cascade, bool):
            raise ConfigError(f"{file}: `cascade` must be true or false")
        for entry in modalities.values():
            if "size" in entry and not _are_sizes(_as_list(entry["size"])):
                raise ConfigError(f"{file}: `size` must be from 16 to {MAX_SIZE} pixels, or a list of such sizes")
        return spec

    @property
    def augments(self) -> bool:
        """Whether training sees its examples in other forms than their own."""
        return self.views > 1 or any(entry.get("tune") for entry in self.modalities.values())

    def sized_for(self, object_side: float) -> Self:
        """The head for objects of this many pixels. Of a list of sizes, it has the least with some to spare."""
        if self.small_objects and object_side < SMALL_OBJECT_SIDE:
            return type(self)(**self.small_objects).sized_for(object_side)
        modalities = dict(self.modalities)
        for name, entry in self.modalities.items():
            if isinstance(sizes := entry.get("size"), list):
                size = min((size for size in sizes if size >= SIZE_MARGIN * object_side), default=max(sizes))
                modalities[name] = entry | {"size": size}
        return replace(self, modalities=modalities, small_objects=None)

    def hyperparameters(self, given: Mapping[str, Any]) -> Hyperparameters:
        """The head's own, then those of `--hyp` and other flags."""
        default = self.hyp.get("optimizer", "AdamW")
        name = given.get("optimizer", default)
        kept = {key: value for key, value in self.hyp.items() if name == default or key not in OPTIMIZERS[name]}
        return Hyperparameters(**{**OPTIMIZERS[name], **kept, **given, "optimizer": name})


def refuse_detector_keys(hyperparameters: Mapping[str, Any], file: object) -> None:
    if unused := [key for key in hyperparameters if key not in MAA_HYPERPARAMETERS]:
        raise ConfigError(
            f"{file}: {some(unused)} can only be set for a detector. A head takes {', '.join(MAA_HYPERPARAMETERS)}, "
            "and is augmented by `views` in its YAML"
        )


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _are_sizes(values: list[object]) -> bool:
    return bool(values) and all(isinstance(value, int) and 16 <= value <= MAX_SIZE for value in values)


def _with_whole_path(entry: ModalityEntry, file: Path) -> ModalityEntry:
    """A `model` that is a folder, beside the YAML or in the working folder, must be found again from anywhere."""
    if isinstance(entry.get("model"), str):
        for base in (file.parent, Path()):
            if (folder := base / Path(entry["model"]).expanduser()).is_dir():
                return entry | {"model": str(folder.resolve())}
    return entry


def _check(file: object, content: Mapping[str, Any], known: list[str]) -> None:
    for key, value in content.items():
        if key not in known:
            raise ConfigError(f"{file}: unknown key {key!r}; the keys are {', '.join(known)}")
        if key in _COUNTS and not (isinstance(value, int) and _COUNTS[key] <= value <= MAX_COUNT):
            raise ConfigError(
                f"{file}: `{key}` must be a whole number from {_COUNTS[key]} to {MAX_COUNT}, not {value!r}"
            )
        if key in _CHOICES and value not in _CHOICES[key]:
            raise ConfigError(f"{file}: `{key}` must be one of {', '.join(_CHOICES[key])}, not {value!r}")
