"""One ONNX file, for ONNX Runtime."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from yolotr.engine.inference.backends.exported import METADATA_KEY
from yolotr.exporters.formats.base import ExportFormat
from yolotr.system.optional import require

if TYPE_CHECKING:
    from onnx import ModelProto


class OnnxFormat(ExportFormat["ModelProto"]):
    suffix = ".onnx"
    single_file = True

    def convert(self, graph: "ModelProto") -> "ModelProto":
        return graph

    def node_names(self, model: "ModelProto") -> list[str]:
        return [node.name for node in model.graph.node]

    def save(self, model: "ModelProto", path: Path, metadata: Mapping[str, object]) -> None:
        onnx = require("onnx", "export")
        onnx.helper.set_model_props(model, {METADATA_KEY: json.dumps(metadata)})
        onnx.save(model, path)
