"""Fetching a file or an archive. Nothing appears under its final name until it is whole."""

import hashlib
import http.client
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tqdm import tqdm

from yolotr.errors import DownloadError
from yolotr.system.files import file_sha256, is_hidden, replacing

TIMEOUT_SECONDS = 20
MAX_ATTEMPTS = 100


def download(url: str, target: Path, sha256: str | None = None) -> None:
    """Fetch a file. A transfer that breaks off is resumed, by this call while it gains bytes, or else by the next.

    Args:
        url: an http or https address. Messages show it without its password and its query.
        target: the file to make or replace.
        sha256: the hexadecimal digest that the file must have.
    """
    try:
        with _downloaded(url, target) as file, file.open("rb") as content:
            if sha256 and (digest := file_sha256(file)) != sha256:
                raise DownloadError(f"{_printable(url)}: the download has SHA-256 {digest}, not {sha256}")
            with replacing(target) as copy:  # gdown's file can be read by its owner alone
                shutil.copyfileobj(content, copy)
    except OSError as error:
        raise DownloadError(f"{_printable(url)} could not be downloaded: {_reason(error)}") from None


def download_zip(url: str, folder: Path) -> None:
    """Fetch a zip archive as `download` does, and unpack it as `folder`. The archive is not kept."""
    with _downloaded(url, folder) as archive:
        unpack_zip(archive, folder, _printable(url))


@contextmanager
def _downloaded(url: str, target: Path) -> Iterator[Path]:
    """The whole download, as a temporary file on the disk of `target`.

    An unfinished one waits in a hidden folder. A run claims that by renaming it, so no two runs write to one file.
    """
    if not url.startswith(("http://", "https://")):
        raise DownloadError(f"{_printable(url)}: only http and https addresses are downloaded")
    url_key = hashlib.sha256(_printable(url).encode()).hexdigest()[:8]
    unfinished = target.with_name(f".{target.name}.{url_key}.unfinished")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}.") as scratch:
        claimed = Path(scratch, "download")
        try:
            unfinished.rename(claimed)
        except OSError:
            claimed.mkdir()
        try:
            _transfer(url, claimed / target.name)
        except BaseException:
            if _bytes_in(claimed):
                with suppress(OSError):  # another run has left its bytes there
                    claimed.rename(unfinished)
            raise
        yield claimed / target.name


def _transfer(url: str, file: Path) -> None:
    """Run gdown until the file is whole or an attempt gains nothing. Its retries would also wait when offline."""
    import gdown

    restarted = False
    with tqdm(desc=f"Downloading {file.name}", unit="B", unit_scale=True) as bar:

        def show_progress(received: int, total: int | None) -> None:
            bar.total = total
            bar.update(received - bar.n)

        for _ in range(MAX_ATTEMPTS):
            bytes_before = _bytes_in(file.parent)
            try:
                gdown.download(
                    url,
                    str(file),
                    quiet=True,
                    resume=True,
                    use_cookies=False,
                    user_agent="yolotr",
                    timeout=TIMEOUT_SECONDS,
                    progress=show_progress,
                )
                return
            except (gdown.DownloadError, OSError, ValueError) as error:
                if _bytes_in(file.parent) > bytes_before:
                    continue
                range_refused = bytes_before and isinstance(error, gdown.DownloadError) and not error.__cause__
                if restarted or not range_refused:
                    cause = "it broke off, and the server cannot resume it" if range_refused else _reason(error)
                    raise DownloadError(f"{_printable(url)} could not be downloaded: {cause}") from None
            restarted = True
            for partial in file.parent.iterdir():
                partial.unlink()
    raise DownloadError(f"{_printable(url)} broke off {MAX_ATTEMPTS} times; run again to go on with it")


def _bytes_in(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.iterdir())


def _printable(url: str) -> str:
    """The address without its user, password and query."""
    return re.sub(r"(?<=://).*@", "", url).partition("?")[0]


def _reason(error: BaseException) -> str:
    """The first cause of an error, in a few words. The libraries' messages quote the whole address."""
    if (response := getattr(error, "response", None)) is not None:
        return f"HTTP {response.status_code} {response.reason}"
    while not getattr(error, "errno", None) and (cause := error.__cause__ or error.__context__):
        error = cause
    if isinstance(error, http.client.IncompleteRead):
        return "it broke off"
    if isinstance(error, TimeoutError):
        return "timed out"
    return getattr(error, "strerror", None) or type(error).__name__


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
