"""Our checkpoint format, and the one way in for every kind of checkpoint. docs/models.md lists the keys."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from yolotr.checkpoints.official import find_weights
from yolotr.checkpoints.unpickle import StandIn, read_inert
from yolotr.checkpoints.upstream import convert_upstream
from yolotr.errors import CheckpointError
from yolotr.nn.detector import Detector
from yolotr.ops.files import replacing

FORMAT_VERSION = 1
UPSTREAM_IMGSZ = 640


@dataclass(frozen=True)
class Checkpoint:
    """A model, the size that it was trained at, and for an unfinished run the state to resume from."""

    model: Detector
    imgsz: int
    training: dict[str, Any] | None = None


def save_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    model = checkpoint.model
    content = {
        "format": "yolotr",
        "format_version": FORMAT_VERSION,
        "kind": "detector",
        "spec": model.spec,
        "names": list(model.names),
        "imgsz": checkpoint.imgsz,
        "state": {key: tensor.cpu() for key, tensor in model.state_dict().items()},
        "training": checkpoint.training,
    }
    with replacing(path) as file:
        torch.save(content, file)


def load_checkpoint(weights: str | Path) -> Checkpoint:
    """One of ours or of YOLOv5's, on the CPU in fp32. Official weights are downloaded by name."""
    path = find_weights(weights)
    content = read_inert(path)
    if not isinstance(content, dict):
        content = {"model": content}
    try:
        with torch.random.fork_rng(devices=[]):
            if content.get("format") == "yolotr":
                return _from_ours(content, path)
            if isinstance(pickled := content.get("ema") or content.get("model"), StandIn):
                return Checkpoint(convert_upstream(pickled, path), UPSTREAM_IMGSZ)
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise CheckpointError(f"{path} is not a whole yolotr or YOLOv5 v6/v7 detector: {cause}") from None
    raise CheckpointError(f"{path} is not a yolotr or YOLOv5 checkpoint: it holds no model")


def _from_ours(content: dict[str, Any], path: Path) -> Checkpoint:
    if content["format_version"] > FORMAT_VERSION:
        raise CheckpointError(
            f"{path} has format version {content['format_version']}, and this yolotr reads up to {FORMAT_VERSION}; "
            "upgrade yolotr"
        )
    model = Detector(content["spec"], content["names"], path)
    model.load_state_dict(content["state"])
    return Checkpoint(model, content["imgsz"], content["training"])
