"""The pretrained weights of a timm backbone: safetensors from Hugging Face, and never a pickle."""

import logging
from pathlib import Path

from yolotr.errors import CheckpointError, DownloadError
from yolotr.models.backbones import TimmBackbone
from yolotr.system.optional import require

log = logging.getLogger(__name__)

WEIGHTS_FILE = "model.safetensors"


def load_timm_weights(backbone: TimmBackbone) -> None:
    """Give `backbone` its pretrained weights. They are downloaded unless Hugging Face's cache has them."""
    file = _find_file(backbone)
    try:
        backbone.load_pretrained(file)
    except (require("safetensors", "maa").SafetensorError, RuntimeError) as error:
        raise CheckpointError(
            f"{file} does not hold the weights of {backbone.name} ({type(error).__name__}); "
            "delete it, and it will be downloaded again"
        ) from None


def _find_file(backbone: TimmBackbone) -> Path:
    if not backbone.repository:
        raise DownloadError(
            f"timm has no weights for {backbone.name} on Hugging Face. Name a backbone in timm.list_pretrained()"
        )
    hub = require("huggingface_hub", "maa")
    cached = hub.try_to_load_from_cache(backbone.repository, WEIGHTS_FILE)
    if isinstance(cached, str):
        return Path(cached)
    log.info(f"Downloading the backbone {backbone.repository}")
    try:
        return Path(hub.hf_hub_download(backbone.repository, WEIGHTS_FILE))
    except Exception as error:  # the hub's errors depend on its version and its HTTP library
        raise DownloadError(
            f"{WEIGHTS_FILE} of {backbone.repository} could not be downloaded from Hugging Face "
            f"({type(error).__name__}). Check the network, or set $HF_HOME to a cache that holds it"
        ) from None
