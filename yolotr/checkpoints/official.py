"""The official YOLOv5 COCO weights: which one suits a model, and fetching it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yolotr.errors import CheckpointError, DownloadError
from yolotr.models.parser import ModelSpec
from yolotr.system.downloads import download
from yolotr.system.files import cache_dir

RELEASE_URL = "https://github.com/ultralytics/yolov5/releases/download/v7.0"
SHA256 = {
    "yolov5n.pt": "4f180cf23ba0717ada0badd6c685026d73d48f184d00fc159c2641284b2ac0a3",
    "yolov5s.pt": "8b3b748c1e592ddd8868022e8732fde20025197328490623cc16c6f24d0782ee",
    "yolov5m.pt": "61d933360ba5a7733a36764996c800287d973889d875227f5beedd2473a97a56",
    "yolov5l.pt": "2f603b7354c25454d1270663a14d8ddc1eea98e5eebc1d84ce0c6e3150fa155f",
    "yolov5x.pt": "9f27a794fa0308e2606f90565164571d6f0a0ba18a3ce2e5e5d323b71c157859",
    "yolov5n6.pt": "496c05a2b991da15acc6c4408c63da287f2513a46c6756618776d4dd71170781",
    "yolov5s6.pt": "95bda9019ada63f37338308d0c81a66047a6fbaba061abaff271ba9334cf2a6f",
    "yolov5m6.pt": "7afe7fa0f29a8351467200a2a5a33c7996d1155ed6636c7edd8ca70b14951c64",
    "yolov5l6.pt": "b357b77f646b0190912985937c44e2923441369d5fda69ba86da2aa919212618",
    "yolov5x6.pt": "257c991b216d625427dc4d9c7c76d6c6d93cf3732797538da34bdc02f97bfef0",
}
_SIZES = {0.25: "n", 0.5: "s", 0.75: "m", 1.0: "l", 1.25: "x"}


def official_weights_for(spec: ModelSpec, stride: int) -> str | None:
    """The name of the official weights with this model's width and stem, if there are any."""
    size = _SIZES.get(spec["width_multiple"])
    if size is None or spec["backbone"][0][2:] != ["Conv", [64, 6, 2, 2]]:
        return None
    return f"yolov5{size}{'6' if stride >= 64 else ''}.pt"


def find_weights(weights: str | Path) -> Path:
    """The file itself if it exists; for a bare official name, the checked copy in the cache."""
    path = Path(weights).expanduser()
    if path.is_file():
        return path
    if str(weights) not in SHA256:
        raise CheckpointError(f"{weights}: {'a folder, not a checkpoint' if path.is_dir() else 'no such file'}")
    cached = cache_dir() / "weights" / path.name
    if not cached.is_file():
        try:
            download(f"{RELEASE_URL}/{path.name}", cached, SHA256[path.name])
        except DownloadError as error:
            raise DownloadError(
                f"{error}. Put {path.name} into {cached.parent}, or give its path as --weights"
            ) from None
    return cached


@contextmanager
def explaining_download(purpose: str) -> Iterator[None]:
    """Add to a failed download's message that `--weights ''` is there for this `purpose`."""
    try:
        yield
    except DownloadError as error:
        raise DownloadError(f"{error}; or pass --weights '' {purpose}") from None
