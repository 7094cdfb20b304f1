"""OpenVINO's XML file, with its weights in a `.bin` file beside it."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from yolotr.engine.inference.backends.exported import METADATA_KEY
from yolotr.exporters.formats.base import ExportFormat
from yolotr.system.telemetry import without_telemetry

if TYPE_CHECKING:
    from onnx import ModelProto
    from openvino import Model


class OpenVinoFormat(ExportFormat["Model"]):
    suffix = ".xml"
    single_file = False

    def convert(self, graph: "ModelProto") -> "Model":
        # Unlike reading the file, converting it joins the two halves of SiLU, which INT8 would otherwise keep apart.
        return without_telemetry("openvino").convert_model(io.BytesIO(graph.SerializeToString()))

    def node_names(self, model: "Model") -> list[str]:
        return [node.friendly_name for node in model.get_ops()]

    def save(self, model: "Model", path: Path, metadata: Mapping[str, object]) -> None:
        model.set_rt_info(json.dumps(metadata), METADATA_KEY)
        without_telemetry("openvino").save_model(model, path, compress_to_fp16=False)
