"""The files of a pretrained encoder: finding them whole, and telling them from others of the same name."""

import hashlib
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from yolotr.errors import DownloadError
from yolotr.system.files import cache_dir, file_sha256, read_json, write_text
from yolotr.system.optional import require

log = logging.getLogger(__name__)

_DOWNLOADED = ["*.json", "model*.safetensors", "*.txt", "*.model"]
_VOCABULARIES = ("tokenizer.json", "vocab.txt", "vocab.json", "*.model")
_INCIDENTAL_KEYS = ("transformers_version", "_name_or_path")


def model_folder(name: str) -> Path:
    """The folder `name`, or that of the Hugging Face model, which is downloaded unless their cache has all of it."""
    if Path(name).is_dir():
        return Path(name)
    hub = require("huggingface_hub", "maa")
    config = hub.try_to_load_from_cache(name, "config.json") if name.count("/") <= 1 and name[:1].isalnum() else None
    cached = Path(config).parent if isinstance(config, str) and _has_weights(Path(config).parent) else None
    if cached and _has_preprocessors(cached):
        return cached
    log.info(f"Downloading the encoder {name}")
    try:
        return Path(hub.snapshot_download(name, allow_patterns=_DOWNLOADED, ignore_patterns=["*/*"]))
    except Exception as error:  # the hub's errors depend on its version and its HTTP library
        if cached:
            return cached  # what it lacks is refused where it is needed
        raise DownloadError(
            f"the encoder {name} is not a folder and could not be downloaded from Hugging Face "
            f"({type(error).__name__}); check the name and the network, or name a folder that holds it"
        ) from None


def weight_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("model*.safetensors"))


def vocabulary_files(folder: Path) -> list[Path]:
    """The files that a tokenizer takes its word pieces from: those of the first kind that is there."""
    for pattern in _VOCABULARIES:
        if files := sorted(folder.glob(pattern)):
            return files if pattern == "tokenizer.json" else [*files, *folder.glob("merges.txt")]
    return []


def _has_weights(folder: Path) -> bool:
    index = folder / "model.safetensors.index.json"
    needed = read_json(index)["weight_map"].values() if index.is_file() else ["model.safetensors"]
    return all((folder / name).is_file() for name in needed)


def _has_preprocessors(folder: Path) -> bool:
    """A cache holds only the files that some program has asked for, which may be the weights alone."""
    config = read_json(folder / "config.json")
    if "pretrained_cfg" in config:  # timm's preprocessing is in there
        return True
    has_image_processor = (folder / "preprocessor_config.json").is_file()
    has_tokenizer = bool(vocabulary_files(folder)) and (folder / "tokenizer_config.json").is_file()
    if "text_config" in config:
        return has_image_processor and has_tokenizer
    return has_tokenizer if "vocab_size" in config else has_image_processor


def fingerprint(folder: Path, part: str) -> str:
    """A digest of one of `PARTS`, or of `sampled weights`, which checkpoints up to format 2 hold."""
    if part == "weights":
        return _digest(map(_file_digest, weight_files(folder)))
    if part == "config":
        return _digest(_settings(folder / name) for name in ("config.json", "preprocessor_config.json"))
    if part == "tokenizer":
        return _digest([*map(_file_digest, vocabulary_files(folder)), _settings(folder / "tokenizer_config.json")])
    return _digest(block for file in weight_files(folder) for block in _sampled_blocks(file))


PARTS = ("weights", "config", "tokenizer")


def _digest(blocks: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(blocks)).hexdigest()[:16]


def _settings(file: Path) -> bytes:
    content = read_json(file) if file.is_file() else {}
    return json.dumps({key: content[key] for key in content if key not in _INCIDENTAL_KEYS}, sort_keys=True).encode()


def _file_digest(file: Path) -> bytes:
    """SHA-256 of the whole file. Weights take seconds to read, so it is kept for as long as the file is untouched."""
    status = file.stat()
    stamp = repr((file.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    kept = cache_dir() / "digests" / _digest([stamp.encode()])
    if kept.is_file():
        return kept.read_bytes()
    digest = file_sha256(file)
    with suppress(OSError):  # prediction needs no cache that can be written
        write_text(kept, digest)
    return digest.encode()


def _sampled_blocks(file: Path) -> Iterable[bytes]:
    with file.open("rb") as stream:
        for part in range(16):
            stream.seek(file.stat().st_size * part // 16)
            yield stream.read(1 << 16)
