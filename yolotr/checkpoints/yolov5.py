"""Converting a checkpoint that YOLOv5 v6 or v7 wrote."""

from pathlib import Path

from torch import Tensor

from yolotr.checkpoints.unpickle import StandIn, tensors_of, walk
from yolotr.errors import CheckpointError
from yolotr.models.blocks import Conv, batch_norm
from yolotr.models.detector import Detector

_OTHER_TASKS = {"SegmentationModel": "segmentation", "ClassificationModel": "classification"}


def convert_yolov5(pickled: StandIn, path: Path) -> tuple[Detector, bool]:
    """The model, and whether it was saved with BatchNorm fused into its convolutions."""
    if task := _OTHER_TASKS.get(type(pickled).__name__):
        raise CheckpointError(f"{path} is a YOLOv5 {task} model; only detection checkpoints load")
    modules = dict(walk(pickled))
    state = {key: tensor for key, tensor in tensors_of(modules).items() if not key.endswith(".anchor_grid")}
    spec = {key: value for key, value in modules[""]["yaml"].items() if key != "ch"}
    for part in ("backbone", "head"):
        spec[part] = [[*row[:2], "UpstreamC3TR" if row[2] == "C3TR" else row[2], row[3]] for row in spec[part]]
    head = f"model.{len(spec['backbone']) + len(spec['head']) - 1}"

    anchors = state[f"{head}.anchors"].float() * modules[head]["stride"].float()[:, None, None]  # stored in cells
    state[f"{head}.anchors"] = anchors
    spec["anchors"] = anchors.flatten(1).tolist()
    spec["head"][-1][3] = ["nc", "anchors"]
    for level in range(len(anchors)):
        for kind in ("weight", "bias"):
            # One convolution holds, for each anchor, 4 box rows, objectness and the classes.
            rows: Tensor = state.pop(f"{head}.m.{level}.{kind}")
            rows = (rows.flatten(1) if kind == "weight" else rows).unflatten(0, (anchors.shape[1], -1))
            state[f"{head}.box.{level}.{kind}"] = rows[:, :5].flatten(0, 1)
            state[f"{head}.classes.{level}.{kind}"] = rows[:, 5:]

    names = modules[""]["names"]
    model = Detector(spec, [str(names[i]) for i in range(modules[head]["nc"])], path)
    fused = [name for name, block in model.named_modules() if isinstance(block, Conv) and f"{name}.conv.bias" in state]
    for name in fused:
        # A BatchNorm that only adds the bias gives the model its usual layers.
        norm = batch_norm(len(state[f"{name}.conv.bias"]))
        identity = norm.state_dict() | {"bias": state.pop(f"{name}.conv.bias")}
        identity["running_var"] -= norm.eps
        state |= {f"{name}.bn.{key}": tensor for key, tensor in identity.items()}
    model.load_state_dict(state)
    # An activation has no weights, so one that was changed in YOLOv5's code would otherwise pass unnoticed.
    for name, block in model.named_modules():
        if isinstance(block, Conv):
            theirs, ours = type(modules[name]["_modules"]["act"]).__name__, type(block.act).__name__
            if theirs != ours:
                raise CheckpointError(f"{path}: {name} has the activation {theirs}, but its YAML means {ours}")
    return model, bool(fused)
