"""Post-training quantisation with NNCF, of no more than accuracy allows."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import TypeVar

import numpy as np

from yolotr.errors import YolotrError
from yolotr.exporters.formats.base import ExportFormat, Model
from yolotr.exporters.tracing import module_of_node
from yolotr.models.detector import ModuleNames
from yolotr.ops.groups import evenly_spaced
from yolotr.reporting.tables import METRIC_TITLES
from yolotr.system.telemetry import without_telemetry

log = logging.getLogger(__name__)

Item = TypeVar("Item")
GraphInputs = Mapping[str, np.ndarray]

MAX_METRIC_DROP = 0.01
MAX_SCORED_IMAGES = 2000


@dataclass(frozen=True)
class Int8Scope:
    """The modules to quantise: all that lie inside one of `included` and inside none of `excluded`."""

    included: tuple[str, ...]
    excluded: tuple[str, ...]

    def covers(self, module: str) -> bool:
        def inside(parents: Iterable[str]) -> bool:
            return any(f"{module}.".startswith(f"{parent}.") for parent in parents)

        return inside(self.included) and not inside(self.excluded)


def detector_scopes(modules: ModuleNames) -> dict[str, Int8Scope]:
    """Ever smaller scopes, by their description. The detection head and the encoders are in none of them.

    Boxes lose their precision in the last layers, and fine detail is lost in the first.
    """
    layers = modules.backbone + modules.neck
    return {
        "throughout": Int8Scope(layers, modules.encoders),
        "but for the layers that give boxes": Int8Scope(layers, modules.encoders + modules.box_features),
        "in the backbone": Int8Scope(modules.backbone, modules.encoders),
        "in the backbone after its stem": Int8Scope(modules.backbone, modules.encoders + modules.stem),
    }


def quantise_scope(
    model: Model, export_format: ExportFormat[Model], inputs: Sequence[GraphInputs], scope: Int8Scope
) -> Model:
    """A detector with INT8 weights and activations inside `scope`, and their ranges from the calibration `inputs`."""
    nncf = _nncf()
    float_nodes = [node for node in export_format.node_names(model) if not scope.covers(module_of_node(node))]
    return nncf.quantize(
        model,
        nncf.Dataset(inputs),
        subset_size=len(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=float_nodes, validate=False),
    )


def quantise_transformer(model: Model, inputs: Sequence[GraphInputs]) -> Model:
    """An image encoder with INT8 weights and activations, by NNCF's recipe for transformers."""
    nncf = _nncf()
    return nncf.quantize(model, nncf.Dataset(inputs), subset_size=len(inputs), model_type=nncf.ModelType.TRANSFORMER)


def quantise_weights(model: Model) -> Model:
    """The model with INT8 weights. Its activations stay in float."""
    return _nncf().compress_weights(model)


def first_accurate(attempts: Iterable[str], score: Callable[[], Mapping[str, float]]) -> None:
    """Stop at the first attempt that loses at most `MAX_METRIC_DROP` on every metric.

    Args:
        attempts: each step rewrites the export, and yields its description.
        score: the metrics of the export as it is now, from 0 to 1.
    """
    before = score()
    log.info(f"Before INT8: {format_metrics(before)}")
    for attempt in attempts:
        after = score()
        log.info(f"INT8 {attempt}: {format_metrics(after)}")
        if all(before[name] - after[name] <= MAX_METRIC_DROP + 1e-9 for name in before):
            return
    raise YolotrError("INT8 loses more than 1 point on this val split, so nothing was written; export without --int8")


def format_metrics(metrics: Mapping[str, float]) -> str:
    return ", ".join(f"{METRIC_TITLES[name]} {value:.3f}" for name, value in metrics.items())


def subsample(items: Sequence[Item], limit: int) -> list[Item]:
    """At most `limit` of the items, from across all of them."""
    return [items[index] for index in evenly_spaced(len(items), min(len(items), limit))]


def _nncf() -> ModuleType:
    nncf = without_telemetry("nncf")
    nncf.set_log_level(logging.ERROR)
    return nncf
