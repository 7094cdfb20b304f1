import functools
import gc
import http.server
import os
import signal
import tarfile
import threading
from pathlib import Path

import pytest
import torch
from hypothesis import settings

from tests.helpers import TINY, metrics
from yolotr.checkpoints import official
from yolotr.cli.main import run
from yolotr.data.toy import draw_dataset

pytest_plugins = ["tests.heads", "tests.skips"]

ROOT = Path(__file__).parents[1]
ARCHIVES = Path(os.environ.get("YOLOTR_TEST_DATA", ROOT.parent / "shared/datasets"))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Every full collection walks the millions of objects that torch and transformers import.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """A worker takes over the end of another's list, so the long tests of the manual must not stand there."""
    items.sort(key=lambda item: item.path.name != "test_manual.py")


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """No test touches the user's cache, and none can reach the real download address."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YOLOTR_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("YOLOTR_DATASETS", str(tmp_path_factory.mktemp("datasets")))
        patch.setenv("ORT_DISABLE_TELEMETRY", "1")
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setattr(official, "RELEASE_URL", "offline:")
        yield


@pytest.fixture(scope="session")
def real(tmp_path_factory):
    """`real(NAME)` unpacks a real data set, or skips the test if it is not there."""
    folder = tmp_path_factory.mktemp("real")

    @functools.cache
    def unpack(name):
        if not (ARCHIVES / f"{name}.tar.gz").is_file():
            pytest.skip(f"needs {name}.tar.gz in $YOLOTR_TEST_DATA")
        with tarfile.open(ARCHIVES / f"{name}.tar.gz") as archive:
            archive.extractall(folder, filter="data")
        return folder / name

    return unpack


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    return draw_dataset(tmp_path_factory.mktemp("toy"), train=24, val=8)


def write_doubled_tiny(path):
    """`TINY` for pictures of 128 px in place of 64: its first kernels, their stride and the anchors are doubled."""
    content = torch.load(TINY, weights_only=True)
    spec, state = content["spec"], content["state"]
    spec["backbone"][0][3] = [8, 12, 4, 4]
    spec["anchors"] = [[2 * side for side in level] for level in spec["anchors"]]
    state["model.5.anchors"] *= 2
    kernels = state["model.0.conv.weight"]
    state["model.0.conv.weight"] = kernels.repeat_interleave(2, 2).repeat_interleave(2, 3) / 4
    torch.save(content | {"imgsz": 128}, path)
    return path


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """A folder like that of `make demo`, with data/, train/ and val/, whose model really detects at 128 px.

    It takes seconds, since the model is tiny and only fine-tuned. .ci/run runs the real one.
    """
    folder = tmp_path_factory.mktemp("demo")
    data = draw_dataset(folder / "data", train=300, val=150)
    steps = {
        "train": ["--weights", write_doubled_tiny(folder / "initial.pt"), "--imgsz", 128, "--epochs", 2],
        "val": ["--weights", folder / "train/weights/best.pt"],
    }
    for command, flags in steps.items():
        assert run(command, [*map(str, [*flags, "--data", data, "--project", folder, "--name", command])]) == 0
    assert metrics(folder / "val")["map50"] > 0.8
    return folder


@pytest.fixture(scope="session")
def trained(demo):
    return demo / "train/weights/best.pt"


@pytest.fixture
def cli(tmp_path, capsys):
    """`cli.ok(...)` runs a command and returns its folder; `cli.fails(...)` returns its one line of error."""

    class Cli:
        project = tmp_path / "runs"
        printed = ""

        def call(self, command, *flags):
            capsys.readouterr()
            code = run(command, ["--project", str(self.project), *map(str, flags)])
            self.printed, error = capsys.readouterr()
            return code, error

        def ok(self, command, *flags):
            name = f"run{len(list(self.project.glob('*')))}"
            code, error = self.call(command, "--name", name, *flags)
            assert code == 0, error
            return self.project / name

        def fails(self, command, *flags):
            before = set(self.project.rglob("*"))
            code, error = self.call(command, *flags)
            assert code == 1
            assert error.startswith("error: ") and error.count("\n") == 1
            assert set(self.project.rglob("*")) == before
            return error

    return Cli()


@pytest.fixture
def server(tmp_path):
    """Serves `server.folder` on loopback. `server.cut` makes it hang up half way through each file."""
    folder = tmp_path / "served"
    folder.mkdir()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def copyfile(self, source, outputfile):
            content = source.read()
            httpd.requests.append(self.path)
            outputfile.write(content[: len(content) // 2] if httpd.cut else content)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as httpd:
        httpd.folder, httpd.url, httpd.requests, httpd.cut = folder, f"http://127.0.0.1:{httpd.server_port}", [], False
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()
