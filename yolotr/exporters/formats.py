"""Writing a traced graph in each format, as it is or quantised."""

import io
import json
import logging
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from yolotr.engine.inference.backends.exported import METADATA_KEY
from yolotr.errors import ConfigError
from yolotr.system.optional import require
from yolotr.system.telemetry import without_telemetry

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml"}
MAX_ONNX_BYTES = 2**31 - 1


def converted(graph: Any, kind: str) -> Any:
    """An ONNX model as the library of format `kind` holds it."""
    if graph.ByteSize() > MAX_ONNX_BYTES:
        raise ConfigError("a network of more than 2 GiB cannot be exported")
    # Unlike reading the file, converting it joins the two halves of SiLU, which INT8 would otherwise keep apart.
    return (
        graph if kind == "onnx" else without_telemetry("openvino").convert_model(io.BytesIO(graph.SerializeToString()))
    )


def write(model: Any, path: Path, metadata: Mapping[str, Any]) -> Path:
    if path.suffix == ".onnx":
        onnx = require("onnx", "export")
        onnx.helper.set_model_props(model, {METADATA_KEY: json.dumps(metadata)})
        onnx.save(model, path)
    else:
        model.set_rt_info(json.dumps(metadata), METADATA_KEY)
        without_telemetry("openvino").save_model(model, path, compress_to_fp16=False)
    return path


def quantised(
    graph: Any, kind: str, inputs: Iterable[Mapping[str, Any]], in_float: Callable[[str], bool] | None = None
) -> Any:
    """INT8 weights and activations, with ranges from `inputs`. `in_float` picks nodes by name; None is for a ViT."""
    nncf = _nncf()
    model, inputs = converted(graph, kind), list(inputs)
    settings: dict[str, Any] = {"model_type": nncf.ModelType.TRANSFORMER}
    if in_float:
        nodes = (
            [node.name for node in graph.graph.node] if kind == "onnx" else [n.friendly_name for n in model.get_ops()]
        )
        ignored = nncf.IgnoredScope(names=list(filter(in_float, nodes)), validate=False)
        settings = {"preset": nncf.QuantizationPreset.MIXED, "ignored_scope": ignored}
    return nncf.quantize(model, nncf.Dataset(inputs), subset_size=len(inputs), **settings)


def with_int8_weights(graph: Any, kind: str) -> Any:
    return _nncf().compress_weights(converted(graph, kind))


def layer_of(node: str) -> int | None:
    """The row of the model YAML that a node belongs to, unless it is the head's or an encoder layer's."""
    match = re.match(r"(?:/features)?/?model\.(\d+)/", node)
    return int(match[1]) if match and "/encoder/" not in node else None


def _nncf() -> Any:
    nncf = without_telemetry("nncf")
    nncf.set_log_level(logging.ERROR)
    return nncf
