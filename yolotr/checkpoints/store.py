"""Our checkpoint format, and the one way in for every kind of checkpoint. docs/models.md lists the keys."""

import io
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from yolotr.checkpoints.migrations import FORMAT_VERSION, migrated
from yolotr.checkpoints.official import find_weights
from yolotr.checkpoints.ultralytics_weights import UltralyticsWeights, convert_ultralytics
from yolotr.checkpoints.unpickle import StandIn, read_inert, unwrapped
from yolotr.checkpoints.yolov5 import convert_yolov5
from yolotr.config.maa import MAAConfig
from yolotr.engine.maa.atlas import Atlas
from yolotr.engine.maa.fusion import Fusion
from yolotr.errors import CheckpointError
from yolotr.metadata import Calibration
from yolotr.models.detector import Detector
from yolotr.system.files import replacing
from yolotr.taxonomy import Taxonomy

UPSTREAM_IMGSZ = 640


@dataclass(frozen=True)
class Checkpoint:
    """A detector, the size that it was trained at, and for an unfinished run the state to resume from.

    `category_ids` are the classes' ids in the COCO file that it was trained on. A `fused` one was saved by YOLOv5
    with BatchNorm folded into its convolutions, so it predicts but cannot be trained on.
    """

    model: Detector
    imgsz: int
    training: dict[str, Any] | None = None
    levels: Taxonomy = field(default_factory=dict)
    calibration: Calibration = field(default_factory=Calibration)
    category_ids: tuple[int, ...] | None = None
    fused: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return self.model.names


@dataclass(frozen=True)
class HeadCheckpoint:
    """An MAA head with its detector.

    Attributes:
        encoders: the fingerprint and preprocessing of each pretrained model; their weights are not stored.
        refine: the detector's classes whose boxes the head names. With none, it names whole pictures.
        sure: the class probability from which the detector's own answer stands; None asks the head every time.
        atlas: where the classes lie among the tokens. It also scores the last `names`, if the fusion has fewer.
    """

    fusion: Fusion
    spec: MAAConfig
    names: tuple[str, ...]
    encoders: dict[str, dict[str, Any]]
    detector: Checkpoint | UltralyticsWeights | None
    refine: tuple[str, ...] = ()
    sure: float | None = None
    training: dict[str, Any] | None = None
    levels: Taxonomy = field(default_factory=dict)
    calibration: Calibration = field(default_factory=Calibration)
    atlas: Atlas | None = None


Stored = Checkpoint | HeadCheckpoint | UltralyticsWeights


def save_checkpoint(path: Path, checkpoint: Checkpoint | HeadCheckpoint) -> None:
    # In memory first: torch turns a full disk into an error about its archive.
    content = io.BytesIO()
    torch.save({"format": "yolotr", "format_version": FORMAT_VERSION, **_to_plain(checkpoint)}, content)
    with replacing(path) as file:
        file.write(content.getbuffer())


def load_model(weights: str | Path) -> Checkpoint | HeadCheckpoint:
    """One of ours or of YOLOv5's, on the CPU in fp32. Official weights are downloaded by name."""
    stored = _load(weights)
    if isinstance(stored, UltralyticsWeights):
        raise CheckpointError(
            f"{weights} is an Ultralytics model (YOLOv8, YOLOv5u or later), not a YOLOv5 checkpoint; "
            "it can only give crops to train.py --head"
        )
    return stored


def load_checkpoint(weights: str | Path) -> Checkpoint:
    """A plain detector."""
    stored = load_model(weights)
    if isinstance(stored, HeadCheckpoint):
        raise CheckpointError(f"{weights} is an MAA head; --weights must be a plain detector here")
    return stored


def load_crop_source(weights: str | Path) -> Checkpoint | UltralyticsWeights:
    stored = _load(weights)
    if isinstance(stored, HeadCheckpoint):
        raise CheckpointError(f"{weights} is an MAA head; with --head, --weights is the detector for a new one")
    return stored


def _load(weights: str | Path) -> Stored:
    path = find_weights(weights)
    content = read_inert(path)
    if not isinstance(content, dict):
        content = {"model": content}
    try:
        with torch.random.fork_rng(devices=[]):
            if content.get("format") == "yolotr":
                if content["format_version"] > FORMAT_VERSION:
                    raise CheckpointError(
                        f"{path} has format version {content['format_version']}, and this yolotr reads up to "
                        f"{FORMAT_VERSION}; upgrade yolotr"
                    )
                return _from_plain(migrated(content), path)
            if isinstance(pickled := content.get("ema") or content.get("model"), StandIn):
                pickled = unwrapped(pickled)
                if type(pickled).__module__.startswith("ultralytics."):
                    return convert_ultralytics(pickled, path)
                model, fused = convert_yolov5(pickled, path)
                return Checkpoint(model, UPSTREAM_IMGSZ, fused=fused)
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise CheckpointError(f"{path} is not a whole yolotr or YOLOv5 v6/v7 detector: {cause}") from None
    raise CheckpointError(f"{path} is not a yolotr or YOLOv5 checkpoint: it holds no model")


def _to_plain(stored: Stored) -> dict[str, Any]:
    if isinstance(stored, UltralyticsWeights):
        return {"kind": "ultralytics", **vars(stored)}
    common = {
        "names": list(stored.names),
        "training": stored.training,
        "levels": stored.levels,
        "calibration": asdict(stored.calibration),
    }
    if isinstance(stored, Checkpoint):
        return common | {
            "kind": "detector",
            "spec": stored.model.spec,
            "imgsz": stored.imgsz,
            "category_ids": stored.category_ids,
            "state": _state(stored.model),
        }
    return common | {
        "kind": "maa",
        "spec": asdict(stored.spec),
        "widths": stored.fusion.widths,
        "state": _state(stored.fusion),
        "encoders": stored.encoders,
        "detector": stored.detector and _to_plain(stored.detector),
        "refine": list(stored.refine),
        "sure": stored.sure,
        "atlas": stored.atlas and stored.atlas.to_plain(),
        "added": len(stored.names) - stored.fusion.classifier.out_features,
    }


def _state(model: nn.Module) -> dict[str, Tensor]:
    return {key: tensor.cpu() for key, tensor in model.state_dict().items()}


def _from_plain(content: dict[str, Any], path: Path) -> Any:
    kind, names = content["kind"], content["names"]
    if kind == "ultralytics":
        return UltralyticsWeights(content["spec"], names, content["state"], content["activations"])
    common: dict[str, Any] = {key: content.get(key) for key in ("training", "levels")}
    common["calibration"] = Calibration(**content["calibration"])
    if kind == "detector":
        model = Detector(content["spec"], names, path)
        model.load_state_dict(content["state"])
        return Checkpoint(model, content["imgsz"], category_ids=content["category_ids"], **common)
    spec = MAAConfig(**content["spec"])
    fusion = Fusion(content["widths"], len(names) - content["added"], **spec.fusion)
    fusion.load_state_dict(content["state"])
    detector = content["detector"] and _from_plain(content["detector"], path)
    refine = tuple(content["refine"])
    common["atlas"] = content["atlas"] and Atlas.from_plain(content["atlas"])
    return HeadCheckpoint(fusion, spec, tuple(names), content["encoders"], detector, refine, content["sure"], **common)
