"""What an export format provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from onnx import ModelProto

Model = TypeVar("Model")


class ExportFormat(ABC, Generic[Model]):
    """Turns the traced ONNX graph into a `Model` of the format's library, and saves that.

    Attributes:
        suffix: of the saved file, by which `load` chooses the backend.
        single_file: whether a detector is that file alone, or a folder that holds it.
    """

    suffix: str
    single_file: bool

    @abstractmethod
    def convert(self, graph: "ModelProto") -> Model:
        """The graph as the library holds it. For INT8, NNCF must take it."""

    @abstractmethod
    def node_names(self, model: Model) -> list[str]:
        """The names by which NNCF is told to leave nodes in float."""

    @abstractmethod
    def save(self, model: Model, path: Path, metadata: Mapping[str, object]) -> None:
        """Write the model to `path`, with `metadata` as JSON inside it."""
