"""Fetching a file or an archive. Nothing appears under its final name until it is whole."""

import hashlib
import http.client
import shutil
import tempfile
import urllib.request
import zipfile
import zlib
from pathlib import Path

from tqdm import tqdm

from yolotr.errors import DownloadError
from yolotr.system.files import is_hidden, replacing

TIMEOUT_SECONDS = 20


def download(url: str, target: Path, sha256: str | None = None) -> None:
    if not url.startswith(("http://", "https://")):
        raise DownloadError(f"{url}: only http and https addresses are downloaded")
    digest = hashlib.sha256()
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response, replacing(target) as file:
            expected = response.length
            with tqdm(total=expected, desc=f"Downloading {target.name}", unit="B", unit_scale=True) as bar:
                while chunk := response.read(1 << 20):
                    file.write(chunk)
                    digest.update(chunk)
                    bar.update(len(chunk))
            if expected is not None and file.tell() != expected:
                raise DownloadError(f"{url}: the download broke off after {file.tell()} of {expected} bytes")
            if sha256 and digest.hexdigest() != sha256:
                raise DownloadError(f"{url}: the download has SHA-256 {digest.hexdigest()}, not {sha256}")
    except (OSError, http.client.HTTPException) as error:
        raise DownloadError(f"{url} could not be downloaded: {getattr(error, 'reason', error)}") from None


def download_zip(url: str, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}.") as scratch:
        download(url, Path(scratch, f"{folder.name}.zip"))
        unpack_zip(Path(scratch, f"{folder.name}.zip"), folder, url)


def unpack_zip(archive: Path, folder: Path, origin: object) -> None:
    """Unpack as `folder`, which must be absent or empty. `zipfile` keeps members inside it, and makes no links."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}.") as scratch:
        unpacked = Path(scratch, "unpacked")
        unpacked.mkdir()
        try:
            with zipfile.ZipFile(archive) as content:
                if (size := sum(member.file_size for member in content.infolist())) > shutil.disk_usage(scratch).free:
                    raise DownloadError(
                        f"{origin}: unpacks to {size >> 20:,} MiB, more than is free in {folder.parent}"
                    )
                for member in tqdm(content.infolist(), desc="Unpacking", disable=None, leave=False):
                    member.filename = member.filename.replace("\\", "/")  # as PowerShell writes folders
                    content.extract(member, unpacked)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise DownloadError(f"{origin}: not a whole zip archive ({error})") from None
        if folder.is_dir() and not all(map(is_hidden, folder.iterdir())):
            return  # another run has unpacked it meanwhile
        if folder.is_dir():
            folder.rmdir()
        unpacked.rename(folder)
