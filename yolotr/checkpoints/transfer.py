"""Starting one model from the weights of another."""

from collections import Counter
from typing import NamedTuple

import torch
from torch import Tensor, nn

from yolotr.errors import CheckpointError
from yolotr.models.backbones import Backbone
from yolotr.models.detector import Detector


class _Role(NamedTuple):
    """What a layer does, whichever row it is in: "the second `C3` of the neck at stride 16"."""

    section: str
    stride: int
    family: str
    ordinal: int


@torch.no_grad()
def transfer(source: Detector, target: Detector, origin: object) -> tuple[int, int]:
    """Copy the tensors whose name and shape agree between layers of the same role, and class rows by class name.

    Since roles do not depend on row numbers, a neck's weights can follow another backbone. Anchors are not copied.

    Args:
        source: the model to copy from.
        target: the model to change.
        origin: the file of `source`, for error messages.

    Returns:
        How many of the target's tensors were copied, and how many it has.
    """
    source_state = _state_by_target_keys(source, target)
    target_state = target.state_dict()
    stem = next(iter(target_state))
    if stem in source_state and source_state[stem].shape != target_state[stem].shape:
        raise CheckpointError(
            f"{origin} is for a model of another size: its first layer is {list(source_state[stem].shape)}, "
            f"and that of --cfg is {list(target_state[stem].shape)}"
        )
    head = f"model.{len(target.model) - 1}"
    class_dimensions = {f"{head}.{name}": dimension for name, dimension in target.head.class_rows().items()}
    source_ids = {name: class_id for class_id, name in enumerate(source.names)}
    shared_ids = {class_id: source_ids[name] for class_id, name in enumerate(target.names) if name in source_ids}
    copied = 0
    for key, tensor in target_state.items():
        if key not in source_state or key == f"{head}.anchors":
            continue
        if key in class_dimensions and source.names != target.names:
            target_rows = tensor.movedim(class_dimensions[key], 0)
            source_rows = source_state[key].movedim(class_dimensions[key], 0)
            if shared_ids and target_rows.shape[1:] == source_rows.shape[1:]:
                target_rows[list(shared_ids)] = source_rows[list(shared_ids.values())]
                copied += 1
        elif tensor.shape == source_state[key].shape:
            tensor.copy_(source_state[key])
            copied += 1
    return copied, len(target_state)


def _state_by_target_keys(source: Detector, target: Detector) -> dict[str, Tensor]:
    """The source's tensors, under the keys of the target's layers with the same roles."""
    source_layers = dict(zip(_roles(source), source.model, strict=True))
    state: dict[str, Tensor] = {}
    for index, role in enumerate(_roles(target)):
        if role in source_layers:
            state |= source_layers[role].state_dict(prefix=f"model.{index}.")
    return state


def _roles(model: Detector) -> list[_Role]:
    roles = []
    seen: Counter[tuple[str, int, str]] = Counter()
    for layer, info in zip(model.model, model.layer_info, strict=True):
        stride = 0 if isinstance(layer, Backbone) else info.stride  # it has the same weights whichever maps it gives
        family = _family(layer)
        roles.append(_Role(info.section, stride, family, seen[info.section, stride, family]))
        seen[info.section, stride, family] += 1
    return roles


def _family(layer: nn.Module) -> str:
    """A backbone's name, or else the layer's most general class: `C3TR` is a `C3`, and `FineDetect` a `Head`."""
    if isinstance(layer, Backbone):
        return layer.name
    ancestors = type(layer).__mro__
    return ancestors[ancestors.index(nn.Module) - 1].__name__
