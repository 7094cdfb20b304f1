"""Starting one model from the weights of another."""

import torch

from yolotr.errors import CheckpointError
from yolotr.models.detector import Detector


@torch.no_grad()
def transfer(source: Detector, target: Detector, origin: object) -> tuple[int, int]:
    """Copy each tensor whose name and shape agree, and class rows by class name. Returns (copied, all) tensors."""
    theirs, ours = source.state_dict(), target.state_dict()
    stem = next(iter(ours))
    if stem in theirs and theirs[stem].shape != ours[stem].shape:
        raise CheckpointError(
            f"{origin} is for a model of another size: its first layer is {list(theirs[stem].shape)}, "
            f"and that of --cfg is {list(ours[stem].shape)}"
        )
    head, their_head = (f"model.{len(model.model) - 1}." for model in (target, source))
    theirs = {key.replace(their_head, head): tensor for key, tensor in theirs.items()}
    class_rows = {head + name: dimension for name, dimension in target.head.class_rows().items()}
    known = {name: i for i, name in enumerate(source.names)}
    shared = [(i, known[name]) for i, name in enumerate(target.names) if name in known]
    copied = 0
    for key, tensor in ours.items():
        if key not in theirs or key == head + "anchors":
            continue
        if key in class_rows and source.names != target.names:
            into, out_of = tensor.movedim(class_rows[key], 0), theirs[key].movedim(class_rows[key], 0)
            if shared and into.shape[1:] == out_of.shape[1:]:
                into[[i for i, _ in shared]] = out_of[[i for _, i in shared]]
                copied += 1
        elif tensor.shape == theirs[key].shape:
            tensor.copy_(theirs[key])
            copied += 1
    return copied, len(ours)
