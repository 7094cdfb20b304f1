"""Where a published data set is looked for."""

import logging
import os
from pathlib import Path

from yolotr.config.files import BUNDLED
from yolotr.errors import DataError, DownloadError
from yolotr.system.downloads import download_zip
from yolotr.system.files import absolute, is_hidden

log = logging.getLogger(__name__)


def find_root(file: Path, path: str, url: object = None) -> Path:
    """The folder `path` of the data set YAML `file`. If it is nowhere, the zip archive at `url` becomes it."""
    chosen = os.environ.get("YOLOTR_DATASETS")
    bases = [Path(chosen)] if chosen else [Path("datasets"), Path("../datasets"), Path()]
    if absolute(file).parent != BUNDLED / "data":
        bases.insert(0 if not url else len(bases), file.parent)
    roots = list(dict.fromkeys(absolute(base / Path(path).expanduser()) for base in bases))
    for root in roots:
        if root.is_dir() and not all(map(is_hidden, root.iterdir())):
            return root
    missing = f"{file.name}: the data set was not found in {', '.join(map(str, roots))}"
    if not url:
        raise DataError(missing)
    log.info(f"Downloading the data set to {roots[0]}")
    try:
        download_zip(str(url), roots[0])
    except DownloadError as error:
        raise DownloadError(f"{missing}, and {error}") from None
    return roots[0]
