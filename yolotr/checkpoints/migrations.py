"""Bringing the content of an older checkpoint up to today's format, one version at a time.

A stored run holds its options and hyperparameters by name, and its optimizers' state by parameter name. Renaming any
of those needs a step here.
"""

import re
from typing import Any

import torch

Content = dict[str, Any]
"""A checkpoint, or a part of one, as tensors and plain values."""

_BUFFERS = ("running_mean", "running_var", "num_batches_tracked", "anchors")


def _to_version_2(content: Content) -> Content:
    added: Content = {"levels": {}, "calibration": {}, "category_ids": None, "atlas": None, "added": 0}
    if content.get("detector"):
        content = content | {"detector": added | content["detector"]}
    return added | content


def _to_version_3(content: Content) -> Content:
    content = dict(content)
    if content["training"]:
        content["training"] = _training_by_name(content["training"], content["kind"])
    if content["kind"] != "maa":
        return content
    content["encoders"] = {
        name: encoder | {"fingerprint": {"sampled weights": encoder["fingerprint"]}, "state": None}
        for name, encoder in content["encoders"].items()
    }
    if content["atlas"]:
        content["atlas"] = {
            name: prototypes | {"slack": torch.zeros_like(prototypes["bonus"])}
            for name, prototypes in content["atlas"].items()
        }
    if content["detector"] and content["detector"]["kind"] == "ultralytics":
        content["detector"] = content["detector"] | {"levels": {}, "calibration": {}, "imgsz": 640, "exclusive": False}
    return content


def _training_by_name(training: Content, kind: str) -> Content:
    """Up to version 2, an optimizer's state went by position, and MAA's fusion was the whole model."""
    learner = training["learner"]
    prefix = "fusion." if kind == "maa" else ""
    by_role = _version_2_roles(learner["model"], training["options"]["freeze"], training["hyp"]["optimizer"])
    states = {}
    for optimizer in learner["optimizers"]:
        for group in optimizer["param_groups"]:
            names = by_role[group.get("role", "hidden")]
            for index, name in zip(group["params"], names, strict=True):
                if index in optimizer["state"]:
                    states[prefix + name] = optimizer["state"][index]
    model = {prefix + name: tensor for name, tensor in learner["model"].items()}
    return training | {"learner": learner | {"model": model, "optimizers": states}}


def _version_2_roles(state: dict[str, torch.Tensor], freeze: list[int], optimizer: str) -> dict[str, list[str]]:
    """The trained parameters of each optimizer group, in order."""
    frozen_rows = range(freeze[0]) if len(freeze) == 1 else freeze
    frozen = tuple(f"model.{row}." for row in frozen_rows)
    roles: dict[str, list[str]] = {"bias": [], "scale": [], "weight": [], "hidden": []}
    for name, tensor in state.items():
        if name.endswith(_BUFFERS) or name.startswith(frozen):
            continue
        is_output = re.fullmatch(r"(model\.\d+\.)?(box\.\d+|classes\.\d+|classifier)\.weight", name)
        if name.endswith("bias"):
            roles["bias"].append(name)
        elif tensor.ndim < 2 or name.endswith(("position", "embedding")):
            roles["scale"].append(name)
        else:
            roles["hidden" if optimizer == "Muon" and not is_output else "weight"].append(name)
    return roles


def _to_version_4(content: Content) -> Content:
    training = content["training"] and content["training"] | {"backgrounds": []}
    return content | {"stage_weights": [0.0, 1.0], "training": training}


def _to_version_5(content: Content) -> Content:
    """Without a plain distance, a head's OOD scores stay those that it was calibrated on."""
    if not content.get("atlas"):
        return content
    prototypes = {
        name: stored | {"plain_precision": torch.zeros_like(stored["novelty"])}
        for name, stored in content["atlas"].items()
    }
    return content | {"atlas": prototypes}


_STEPS = {2: _to_version_2, 3: _to_version_3, 4: _to_version_4, 5: _to_version_5}
FORMAT_VERSION = max(_STEPS)


def migrated(content: Content) -> Content:
    for version in range(content["format_version"] + 1, FORMAT_VERSION + 1):
        content = _STEPS[version](content)
    return content
