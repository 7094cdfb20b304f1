"""MAA's part of a checkpoint."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from torch import Tensor

from yolotr.checkpoints.container import AnyDetector, load_checkpoint, read_detector
from yolotr.checkpoints.detector import cpu_state
from yolotr.checkpoints.migrations import Content
from yolotr.config.maa import MAAConfig
from yolotr.engine.inference.crops import StageWeights
from yolotr.engine.maa.crop_source import CropSource
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.encoder_files import fingerprint
from yolotr.engine.maa.encoders import Encoder, ImageEncoder, Preprocessing
from yolotr.engine.maa.fusion import Fusion
from yolotr.engine.maa.modalities.base import Toolkit
from yolotr.engine.maa.prototypes import ClassPrototypes, Prototypes
from yolotr.errors import CheckpointError
from yolotr.metadata import ModelMetadata
from yolotr.system.devices import DeviceConfig


@dataclass(frozen=True)
class EncoderRecord:
    """What a checkpoint keeps of an encoder. `state` has those of its weights that were tuned."""

    fingerprint: dict[str, str]
    preprocessing: Preprocessing | None
    state: dict[str, Tensor] | None = None

    @classmethod
    def of(cls, encoder: Encoder) -> Self:
        return cls(encoder.fingerprint, encoder.preprocessing if isinstance(encoder, ImageEncoder) else None)

    def restore(self, encoder: Encoder) -> None:
        for part, digest in self.fingerprint.items():
            if fingerprint(encoder.folder, part) != digest:
                raise CheckpointError(
                    f"the {part} files of {encoder.name} in {encoder.folder} are not those that this head learned from"
                )
        if isinstance(encoder, ImageEncoder) and self.preprocessing:
            encoder.preprocessing = self.preprocessing
        if self.state:
            encoder.load_tuned(self.state)


def toolkit_for(detector: AnyDetector | None, device_config: DeviceConfig) -> Toolkit:
    return Toolkit(device_config, CropSource.of(detector, device_config) if detector else None)


@dataclass(frozen=True)
class MAACheckpoint:
    """An MAA head with its detector.

    Attributes:
        encoders: by their keys in the `Toolkit`.
        prototypes: they also score the last classes of `metadata`, if the fusion has fewer.
        refine, cascade_threshold, stage_weights: see `CropClassifier`.
        training: for an unfinished run, the state to resume from.
    """

    fusion: Fusion
    config: MAAConfig
    metadata: ModelMetadata
    encoders: dict[str, EncoderRecord]
    detector: AnyDetector | None
    prototypes: Prototypes | None
    refine: tuple[str, ...] = ()
    cascade_threshold: float | None = None
    stage_weights: StageWeights = StageWeights()  # noqa: RUF009 (a tuple)
    training: Content | None = None

    @classmethod
    def from_content(cls, content: Content, path: Path) -> Self:
        config = MAAConfig(**content["spec"])
        classes = len(content["names"]) - content["added"]
        fusion = Fusion(content["widths"], classes, **config.fusion, presence="presence.bias" in content["state"])
        fusion.load_state_dict(content["state"])
        prototypes = {name: ClassPrototypes.from_content(part) for name, part in (content["atlas"] or {}).items()}
        return cls(
            fusion=fusion,
            config=config,
            metadata=ModelMetadata.from_stored(content),
            encoders={key: EncoderRecord(**record) for key, record in content["encoders"].items()},
            detector=content["detector"] and read_detector(content["detector"], path),
            prototypes=prototypes or None,
            refine=tuple(content["refine"]),
            cascade_threshold=content["sure"],
            stage_weights=StageWeights(*content["stage_weights"]),
            training=content["training"],
        )

    def to_content(self) -> Content:
        return {
            "kind": "maa",
            **self.metadata.to_stored(),
            "spec": asdict(self.config),
            "widths": self.fusion.widths,
            "state": cpu_state(self.fusion),
            "encoders": {key: dict(vars(record)) for key, record in self.encoders.items()},
            "detector": self.detector and self.detector.to_content() | {"training": None},
            "atlas": self.prototypes and {name: part.to_content() for name, part in self.prototypes.items()},
            "added": len(self.metadata.names) - self.fusion.classifier.out_features,
            "refine": list(self.refine),
            "sure": self.cascade_threshold,
            "stage_weights": list(self.stage_weights),
            "training": self.training,
        }

    def embedder(self, device_config: DeviceConfig, training: bool = False) -> Embedder:
        """Its modalities, with the encoders that it learned from. Unless `training` goes on, all are frozen."""
        toolkit = toolkit_for(self.detector, device_config)
        embedder = Embedder(self.config.modalities, toolkit)
        for key, encoder in toolkit.encoders.items():
            self.encoders[key].restore(encoder)
            if not training:
                encoder.freeze()
        return embedder


def load_any_checkpoint(weights: str | Path) -> AnyDetector | MAACheckpoint:
    """A detector, or an MAA head with its detector."""
    return load_checkpoint(weights, {"maa": MAACheckpoint.from_content})


def load_maa(weights: str | Path, advice: str = "give the result of train.py --head") -> MAACheckpoint:
    checkpoint = load_any_checkpoint(weights)
    if not isinstance(checkpoint, MAACheckpoint):
        raise CheckpointError(f"{weights} is a plain detector; {advice}")
    return checkpoint
