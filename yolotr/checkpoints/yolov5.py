"""Converting a checkpoint that YOLOv5 v6 or v7 wrote."""

from collections.abc import Mapping
from pathlib import Path

from torch import Tensor

from yolotr.checkpoints.unpickle import StandIn, Unpickled, tensors_of, walk
from yolotr.errors import CheckpointError
from yolotr.models.blocks import Conv, batch_norm
from yolotr.models.detector import Detector
from yolotr.models.parser import ModelSpec

_OTHER_TASKS = {"SegmentationModel": "segmentation", "ClassificationModel": "classification"}


def convert_yolov5(pickled: StandIn, path: Path) -> tuple[Detector, bool]:
    """Rebuild a pickled YOLOv5 model from the YAML inside it, with its weights.

    Args:
        pickled: the model, as `read_inert` gives it.
        path: its file, for error messages.

    Returns:
        The model, and whether it was saved with BatchNorm fused into its convolutions.
    """
    if task := _OTHER_TASKS.get(type(pickled).__name__):
        raise CheckpointError(f"{path} is a YOLOv5 {task} model; only detection checkpoints load")
    modules = dict(walk(pickled))
    state = {key: tensor for key, tensor in tensors_of(modules).items() if not key.endswith(".anchor_grid")}
    spec = {key: value for key, value in modules[""]["yaml"].items() if key != "ch"}
    for section in ("backbone", "head"):
        spec[section] = [
            [source, repeats, "UpstreamC3TR" if name == "C3TR" else name, args]
            for source, repeats, name, args in spec[section]
        ]
    head = f"model.{len(spec['backbone']) + len(spec['head']) - 1}"

    anchors = state[f"{head}.anchors"].float() * modules[head]["stride"].float()[:, None, None]  # stored in cells
    state[f"{head}.anchors"] = anchors
    spec["anchors"] = anchors.flatten(1).tolist()
    spec["head"][-1][3] = ["nc", "anchors"]
    _undo_scaling(spec, output_width=len(state[f"{head}.m.0.bias"]))
    _split_output_convolutions(state, head)

    names = modules[""]["names"]
    model = Detector(spec, [str(names[i]) for i in range(modules[head]["nc"])], path)
    blocks = {name: block for name, block in model.named_modules() if isinstance(block, Conv)}
    fused = [name for name in blocks if f"{name}.conv.bias" in state]
    for name in fused:
        _move_bias_to_batch_norm(state, name)
    model.load_state_dict(state)
    _check_activations(blocks, modules, path)
    return model, bool(fused)


def _undo_scaling(spec: ModelSpec, output_width: int) -> None:
    """YOLOv5 applies `width_multiple` to no layer that happens to be as wide as its output convolutions."""
    for _, _, name, args in spec["backbone"] + spec["head"]:
        if args[:1] == [output_width] and not name.startswith("nn."):
            args[0] = int(output_width / spec["width_multiple"])


def _split_output_convolutions(state: dict[str, Tensor], head: str) -> None:
    """YOLOv5 has one convolution a level, with 4 box rows, objectness and the classes for every anchor."""
    levels, anchor_count, _ = state[f"{head}.anchors"].shape
    for level in range(levels):
        for kind in ("weight", "bias"):
            rows = state.pop(f"{head}.m.{level}.{kind}")
            rows = (rows.flatten(1) if kind == "weight" else rows).unflatten(0, (anchor_count, -1))
            state[f"{head}.box.{level}.{kind}"] = rows[:, :5].flatten(0, 1)
            state[f"{head}.classes.{level}.{kind}"] = rows[:, 5:]


def _move_bias_to_batch_norm(state: dict[str, Tensor], block: str) -> None:
    """A BatchNorm that only adds the bias gives a fused block its usual layers."""
    bias = state.pop(f"{block}.conv.bias")
    norm = batch_norm(len(bias))
    identity = norm.state_dict() | {"bias": bias}
    identity["running_var"] -= norm.eps
    state.update({f"{block}.bn.{key}": tensor for key, tensor in identity.items()})


def _check_activations(blocks: Mapping[str, Conv], modules: Mapping[str, Unpickled], path: Path) -> None:
    """An activation has no weights, so one that was changed in YOLOv5's code would otherwise pass unnoticed."""
    for name, block in blocks.items():
        stored = type(modules[name]["_modules"]["act"]).__name__
        expected = type(block.act).__name__
        if stored != expected:
            raise CheckpointError(f"{path}: {name} has the activation {stored}, but its YAML means {expected}")
