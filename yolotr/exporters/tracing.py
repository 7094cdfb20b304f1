"""Tracing a torch module into the ONNX graph that every format starts from."""

import io
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

from yolotr.errors import ConfigError
from yolotr.system.optional import require

if TYPE_CHECKING:
    from onnx import GraphProto, ModelProto

OPSET = 17
MAX_ONNX_BYTES = 2**31 - 1


def trace(
    module: nn.Module,
    inputs: Mapping[str, Tensor | np.ndarray],
    outputs: Sequence[str],
    dynamic_axes: Mapping[str, Mapping[int, str]],
) -> "ModelProto":
    """The module as an ONNX model.

    By tracing: torch.export takes ten times as long, and fixes the sizes that decide how a map is cut into windows.

    Args:
        module: it is put into evaluation mode.
        inputs: an example of every argument of `forward`, in order, under its name in the graph.
        outputs: the names of the results.
        dynamic_axes: for inputs and outputs, the names of the dimensions whose size may vary.
    """
    onnx = require("onnx", "export")
    file = io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            torch.onnx.export(
                module.eval(),
                tuple(inputs.values()),
                file,  # type: ignore[arg-type]
                input_names=list(inputs),
                output_names=list(outputs),
                dynamic_axes=dynamic_axes,
                opset_version=OPSET,
                dynamo=False,
            )
    except torch.onnx.OnnxExporterError as error:
        raise ConfigError(f"this network cannot be exported: {str(error).splitlines()[0][:200]}") from None
    model = onnx.load_from_string(file.getvalue())
    if model.ByteSize() > MAX_ONNX_BYTES:
        raise ConfigError("a network of more than 2 GiB cannot be exported")
    _constants_to_initializers(model.graph)
    _pad_patch_pooling(model.graph)
    return model


def module_of_node(node: str) -> str:
    """The module that a traced node came from, as `named_modules` calls it, counted from the detector.

    Example:
        >>> module_of_node("/features/model.2/m/m.0/cv1/conv/Conv")
        'model.2.m.0.cv1.conv'
    """
    path: list[str] = []
    for scope in node.removeprefix("/features").strip("/").split("/")[:-1]:
        if path and scope.startswith(f"{path[-1]}."):  # the tracer repeats the name of a numbered child's parent
            path.pop()
        path.append(scope)
    return ".".join(path)


def _constants_to_initializers(graph: "GraphProto") -> None:
    """NNCF only follows constants that are initializers."""
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type == "Constant":
            graph.initializer.append(node.attribute[0].t)
            graph.initializer[-1].name = node.output[0]
            del graph.node[index]


def _pad_patch_pooling(graph: "GraphProto") -> None:
    """Give unpadded `ceil_mode` pooling the same result by padding that is left out of the mean.

    OpenVINO refuses a kernel that is larger than the padded map, as a patch can be on the coarsest map.
    """
    for node in graph.node:
        attributes = {attribute.name: attribute for attribute in node.attribute}
        if node.op_type != "AveragePool" or not attributes["ceil_mode"].i or any(attributes["pads"].ints):
            continue
        strides = attributes["strides"].ints
        if strides == attributes["kernel_shape"].ints:
            attributes["pads"].ints[len(strides) :] = [stride - 1 for stride in strides]
            attributes["ceil_mode"].i = 0
            attributes["count_include_pad"].i = 0
