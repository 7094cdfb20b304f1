"""The formats that `--include` can name. A new format is its own file and one entry in `FORMATS`."""

from yolotr.errors import ConfigError
from yolotr.exporters.formats.base import ExportFormat
from yolotr.exporters.formats.onnx import OnnxFormat
from yolotr.exporters.formats.openvino import OpenVinoFormat

FORMATS: dict[str, ExportFormat] = {
    "onnx": OnnxFormat(),
    "openvino": OpenVinoFormat(),
}


def find_format(name: str) -> ExportFormat:
    if name not in FORMATS:
        raise ConfigError(f"--include must be one of {', '.join(FORMATS)}, not {name!r}")
    return FORMATS[name]
