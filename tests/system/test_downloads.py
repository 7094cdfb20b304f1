"""Downloads from a loopback server that takes ranges, and that can hang up."""

import hashlib
import http.server
import io
import random
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from yolotr.errors import DownloadError
from yolotr.system.downloads import download, download_zip

MIB = 1 << 20
CONTENT = random.Random(0).randbytes(3 * MIB)
SHA256 = hashlib.sha256(CONTENT).hexdigest()


class RangeHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(self.headers)
        if "missing" in self.path:
            return self.send_error(404)
        size = len(server.content)
        ranged = server.takes_ranges and "Range" in self.headers
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if ranged else 0
        if server.barrier and not ranged:
            server.barrier.wait(20)
        self.send_response(206 if ranged else 200)
        if ranged:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.send_header("Content-Length", str(size - start))
        self.end_headers()
        self.wfile.write(server.content[start : server.end_of(start)])

    def log_message(self, *_):
        pass


class RangeServer(http.server.ThreadingHTTPServer):
    """A response that starts at a byte hangs up at `end_of` that byte. Requests meet at any `barrier`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), RangeHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/file"
        self.content = CONTENT
        self.takes_ranges = True
        self.end_of = lambda start: None
        self.barrier = None
        self.requests = []

    def handle_error(self, *_):
        """A client that has read the headers may close the connection."""

    @property
    def ranges(self):
        return [headers["Range"] for headers in self.requests if "Range" in headers]


@pytest.fixture
def origin():
    with RangeServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def target(tmp_path):
    return tmp_path / "weights.pt"


def break_off(origin, target):
    origin.end_of = lambda start: MIB
    with pytest.raises(DownloadError, match="broke off"):
        download(origin.url, target, SHA256)
    assert not target.exists()
    origin.end_of = lambda start: None
    origin.requests.clear()


def assert_is_whole_and_alone(target):
    assert list(target.parent.iterdir()) == [target]
    assert hashlib.sha256(target.read_bytes()).hexdigest() == SHA256


def test_a_download_goes_on_each_time_that_it_breaks_off(origin, target):
    origin.end_of = lambda start: start + MIB
    download(origin.url, target, SHA256)
    assert origin.ranges == [f"bytes={MIB}-", f"bytes={2 * MIB}-"]
    assert_is_whole_and_alone(target)


def test_the_next_run_resumes_a_download_that_failed(origin, target):
    break_off(origin, target)
    download(origin.url, target, SHA256)
    assert origin.ranges == [f"bytes={MIB}-"]
    assert_is_whole_and_alone(target)


def test_attempts_are_limited(origin, target, monkeypatch):
    monkeypatch.setattr("yolotr.system.downloads.MAX_ATTEMPTS", 2)
    origin.end_of = lambda start: start + MIB
    with pytest.raises(DownloadError, match="broke off 2 times"):
        download(origin.url, target, SHA256)
    download(origin.url, target, SHA256)
    assert_is_whole_and_alone(target)


def test_a_server_without_ranges_is_asked_for_everything_again(origin, target):
    break_off(origin, target)
    origin.takes_ranges = False
    download(origin.url, target, SHA256)
    assert_is_whole_and_alone(target)


def test_a_server_without_ranges_that_always_hangs_up_is_given_up(origin, target):
    origin.takes_ranges = False
    origin.end_of = lambda start: MIB
    with pytest.raises(DownloadError, match="cannot resume"):
        download(origin.url, target)
    assert not target.exists()


def test_a_file_that_changed_between_runs_fails_its_checksum_and_is_dropped(origin, target):
    break_off(origin, target)
    origin.content = CONTENT[::-1]
    with pytest.raises(DownloadError, match="SHA-256"):
        download(origin.url, target, hashlib.sha256(origin.content).hexdigest())
    assert not list(target.parent.iterdir())


def test_two_runs_at_once_share_no_file(origin, target):
    break_off(origin, target)
    origin.barrier = threading.Barrier(2)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: download(origin.url, target, SHA256), range(2)))
    assert origin.ranges == [f"bytes={MIB}-"]
    assert_is_whole_and_alone(target)


def test_an_archive_is_resumed_and_unpacked(origin, tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr("a", CONTENT)
    origin.content = archive.getvalue()
    origin.end_of = lambda start: start + 2 * MIB
    download_zip(origin.url, tmp_path / "set")
    assert origin.ranges == [f"bytes={2 * MIB}-"] and list(tmp_path.iterdir()) == [tmp_path / "set"]
    assert_is_whole_and_alone(tmp_path / "set/a")


def test_a_download_names_this_program_and_gets_ordinary_permissions(origin, target, tmp_path):
    download(origin.url, target)
    (headers,) = origin.requests
    assert headers["User-Agent"] == "yolotr"
    assert set(headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding", "Connection"}
    (tmp_path / "plain").touch()
    assert target.stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.parametrize(
    ("scheme", "path", "message"),
    [("http", "missing", "HTTP 404"), ("http", "file", "not a whole zip"), ("ftp", "file", "only http and https")],
)
def test_messages_show_no_password(origin, tmp_path, capsys, scheme, path, message):
    with pytest.raises(DownloadError, match=message) as caught:
        download_zip(f"{scheme}://me:secret@127.0.0.1:{origin.server_port}/{path}?token=secret", tmp_path / "set")
    assert "secret" not in str(caught.value) + "".join(capsys.readouterr())
    assert not list(tmp_path.iterdir())


def test_a_refused_connection_gives_its_cause(target):
    with RangeServer() as closed:
        url = closed.url
    with pytest.raises(DownloadError, match=r"could not be downloaded: .*refused"):
        download(url, target)
