"""Cameras, streams and files on servers."""

import base64
import http.server
import threading

import cv2
import numpy as np
import pytest

from tests.media import DETECTOR, entries, frame_times, number_of, numbered_image, read_source, write_video
from yolotr.io import live as streams


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(streams, "RETRY_SECONDS", (0.01, 0.01, 0.01))


@pytest.fixture
def scripted():
    """`scripted(answer, ...)` gives the URL of a server that calls each answer once, and is then unavailable."""
    answers = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            answers.pop(0)(self) if answers else self.send_error(503)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield lambda *given: answers.extend(given) or f"http://user:secret@127.0.0.1:{httpd.server_port}"
        httpd.shutdown()


def motion_jpeg(numbers):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "multipart/x-mixed-replace; boundary=next")
        handler.end_headers()
        for number in numbers:
            content = cv2.imencode(".jpg", numbered_image(number))[1].tobytes()
            head = f"--next\r\nContent-Type: image/jpeg\r\nContent-Length: {len(content)}\r\n\r\n"
            handler.wfile.write(head.encode() + content + b"\r\n")

    return answer


def file(content, share=1.0, with_length=True):
    def answer(handler):
        if handler.headers["Authorization"] != f"Basic {base64.b64encode(b'user:secret').decode()}":
            return handler.send_error(403)
        handler.send_response(200)
        if with_length:
            handler.send_header("Content-Length", str(len(content)))
        handler.end_headers()
        handler.wfile.write(content[: int(len(content) * share)])

    def challenge(handler):
        if handler.headers["Authorization"]:
            return answer(handler)
        handler.send_response(401)
        handler.send_header("WWW-Authenticate", 'Basic realm="camera"')
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    return challenge


def test_a_dropped_stream_goes_on_and_fails_when_it_stays_away(cli, scripted):
    url = scripted(motion_jpeg(range(1, 11)), motion_jpeg(range(11, 21)))
    code, error = cli.call("detect", "--weights", DETECTOR, "--source", f"{url}/live", "--save-json")
    numbers = [entry["frame"] for entry in entries(cli.project / "exp")]
    assert code == 1 and "lost after frame 20" in error and "secret" not in error + cli.printed
    assert numbers == sorted(set(numbers)) and numbers[-1] == 20
    assert len(frame_times(cli.project / "exp/live.mp4")) == len(numbers)


def test_a_stream_that_keeps_dropping_does_not_run_for_ever(scripted):
    frames, (failure,) = read_source(scripted(*[motion_jpeg(range(1, 6))] * 50) + "/live")
    assert frames[-1].number == 20 and "3 attempts" in failure


@pytest.mark.parametrize("with_length", [True, False])
@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_file_that_breaks_off_is_fetched_again(scripted, tmp_path, name, with_length):
    content = write_video(tmp_path / name, muxer={"movflags": "faststart"} if name == "a.mp4" else None).read_bytes()
    url = scripted(*[file(content, 0.6, with_length)] * 2, *[file(content, 1, with_length)] * 2)
    frames, failures = read_source(f"{url}/{name}")
    assert [frame.number for frame in frames] == [number_of(frame.image) for frame in frames] == list(range(1, 41))
    assert not failures


def test_a_file_that_always_breaks_off_fails_with_what_it_gave(server, tmp_path):
    write_video(server.folder / "a.avi", "mjpeg", pixels="yuvj420p")
    server.cut = True
    frames, (failure,) = read_source(f"{server.url}/a.avi")
    assert [frame.number for frame in frames] == list(range(1, len(frames) + 1))
    assert 15 < len(frames) < 21 and "ends early" in failure


def test_files_on_a_server_take_turns_and_end_well(cli, server, tmp_path):
    write_video(server.folder / "a.ts")
    url = f"{server.url}/a.ts"
    (tmp_path / "two.streams").write_text(f"{url}\n{url.replace('//', '//user:secret@')}\n")
    folder = cli.ok("detect", "--weights", DETECTOR, "--source", tmp_path / "two.streams", "--save-json")
    numbers = [entry["frame"] for entry in entries(folder)]
    assert sorted(numbers) == sorted([*range(1, 41)] * 2) and numbers[:40] != list(range(1, 41))
    assert "secret" not in cli.printed + str(entries(folder))
    assert [len(frame_times(path)) for path in folder.glob("*.mp4")] == [40, 40]


def test_a_playlist_names_the_frames_of_a_missing_segment(server):
    write_video(server.folder / "a.m3u8", "mpeg2video", muxer={"hls_time": "0.3", "hls_list_size": "0"})
    frames, failures = read_source(f"{server.url}/a.m3u8")
    assert len(frames) == 40 and not failures
    (server.folder / "a2.ts").unlink()
    frames, (failure,) = read_source(f"{server.url}/a.m3u8")
    assert frames[-1].number == 40 and f"{40 - len(frames)} of 40 frames" in failure


def test_a_picture_behind_a_password(scripted):
    url = scripted(file(cv2.imencode(".png", numbered_image(7))[1].tobytes()))
    (frame,), _ = read_source(f"{url}/é 1.png")
    assert number_of(frame.image) == 7 and "secret" not in frame.origin


@pytest.mark.parametrize(
    "form",
    [
        "http://user:secret@{}/a.jpg",
        "http://{}/a b.jpg?key=a secret",
        "http://{}/user=admin&password=secret&channel=1",
        "http://user:secret/x@{}/live",
        "ftp://user:secret@{}/a.mp4",
    ],
)
@pytest.mark.parametrize("list_name", [None, "a.streams", "a.txt"])
def test_no_failure_shows_a_password(cli, server, tmp_path, form, list_name):
    source = form.format(server.url.removeprefix("http://"))
    if list_name:
        (tmp_path / list_name).write_text(source)
    code, error = cli.call("detect", "--weights", DETECTOR, "--source", tmp_path / list_name if list_name else source)
    assert code == 1 and "secret" not in error + cli.printed


def test_a_camera_gives_its_newest_frames_and_is_opened_again(cli, tmp_path, monkeypatch):
    lives = [8, 0, 4]

    class Camera:
        def __init__(self, number):
            self.left = lives.pop(0) if lives and number == 0 else 0
            self.isOpened = lambda: self.left > 0
            self.get = self.release = lambda *_: 0
            self.retrieve = lambda: (True, np.zeros((48, 64, 3), np.uint8))

        def grab(self):
            self.left -= 1
            return self.left >= 0

    monkeypatch.setattr(cv2, "VideoCapture", Camera)
    code, error = cli.call("detect", "--weights", DETECTOR, "--source", "0", "--save-json")
    numbers = [entry["frame"] for entry in entries(cli.project / "exp")]
    assert code == 1 and "camera 0: the connection was lost after frame 12" in error
    assert numbers == sorted(set(numbers)) and numbers[-1] == 12 and (cli.project / "exp/camera0.mp4").exists()
