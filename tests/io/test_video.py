"""Reading and writing video files."""

import shutil
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from tests.media import (
    DETECTOR,
    entries,
    frame_times,
    number_of,
    numbered_image,
    packet_spans,
    read_source,
    write_video,
    zero,
)
from yolotr.errors import DataError
from yolotr.io.video import Video
from yolotr.reporting.video_file import VideoFile

KINDS = [
    ("a.mp4", "libx264", "yuv420p"),
    ("a.mkv", "libx264", "yuv420p10le"),
    ("a.flv", "libx264", "yuv420p"),
    ("a.mts", "libx264", "yuv420p"),
    ("a.avi", "mpeg4", "yuv420p"),
    ("a.avi", "mjpeg", "yuvj420p"),
    ("a.mov", "mjpeg", "yuvj420p"),
]
UNEVEN = [40 * index + 500 * (index // 10) for index in range(40)]


@pytest.mark.parametrize(
    ("name", "codec", "pixels"), [*KINDS, ("a.h264", "libx264", "yuv420p"), ("a.avi", "libx264", "yuv420p")]
)
def test_a_sound_video_gives_every_frame(tmp_path, name, codec, pixels):
    frames, failures = read_source(write_video(tmp_path / name, codec, pixels=pixels))
    assert [frame.number for frame in frames] == [number_of(frame.image) for frame in frames] == list(range(1, 41))
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(40) / 25) and not failures


@pytest.mark.parametrize(("name", "codec", "pixels"), KINDS)
def test_frames_after_a_hole_keep_their_numbers(tmp_path, name, codec, pixels):
    path = write_video(tmp_path / name, codec, pixels=pixels)
    spans = packet_spans(path)
    zero(path, slice(spans[11].start - 12, spans[14].start))
    frames, (failure,) = read_source(path)
    assert 30 <= len(frames) < 40 and f"{40 - len(frames)} of 40 frames cannot be read" in failure
    assert [(frame.number, number_of(frame.image)) for frame in frames[-16:]] == [(n, n) for n in range(25, 41)]


def test_the_stride_and_a_varying_rate_do_not_shift_the_numbers(tmp_path):
    path = write_video(tmp_path / "a.mov", "mjpeg", pixels="yuvj420p", times=UNEVEN)
    zero(path, packet_spans(path)[3])
    frames, (failure,) = read_source(path, stride=3)
    assert [frame.number for frame in frames] == [number_of(frame.image) for frame in frames] == [1, *range(7, 41, 3)]
    assert failure.endswith("1 of 40 frames cannot be read (4)")


@pytest.mark.parametrize("packet", [0, 33, 39])
@pytest.mark.parametrize("name", ["a.mp4", "a.avi"])
def test_one_bad_packet_costs_one_frame_however_many_threads_decode(tmp_path, name, packet):
    path = write_video(tmp_path / name, "mpeg4")
    zero(path, slice(packet_spans(path)[packet].start, packet_spans(path)[packet].stop))
    video, numbers = Video(str(path), name), []
    video.stream.cctx.thread_count = 16
    with pytest.raises(DataError, match="1 of 40"):
        numbers.extend(frame.number for frame in video.frames(1))
    assert numbers == [number for number in range(1, 41) if number != packet + 1]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi"])
@pytest.mark.parametrize("into_packet", [0, 100])
def test_a_file_that_is_cut_short_says_so(tmp_path, name, into_packet):
    path = write_video(tmp_path / name, "mpeg4", muxer={"movflags": "faststart"} if name == "a.mp4" else None)
    path.write_bytes(path.read_bytes()[: packet_spans(path)[20].start + into_packet])
    frames, (failure,) = read_source(path)
    assert len(frames) in (20, 21) and "of 40 frames" in failure and "ends early" in failure


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_varying_rate_is_no_damage_and_is_kept(cli, tmp_path, name):
    folder = cli.ok("detect", "--weights", DETECTOR, "--source", write_video(tmp_path / name, times=UNEVEN))
    assert frame_times(folder / "a.mp4") == pytest.approx(np.array(UNEVEN) / 1000, abs=2e-3)


@pytest.mark.parametrize("degrees", [0, 90, 180, -90])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_phone_video_is_turned_upright(tmp_path, degrees, mirrored):
    image = np.zeros((48, 64, 3), np.uint8)
    image[:16, :32] = 255
    (frame,), _ = read_source(write_video(tmp_path / "a.mov", images=[image], turn=(degrees, mirrored)))
    expected = np.rot90(image, degrees // 90)[:, :: -1 if mirrored else 1]
    assert np.abs(frame.image.astype(int) - expected).mean() < 3


@pytest.mark.parametrize("fps", [Fraction(211222, 1000), Fraction(24000, 1001), Fraction(1, 60), Fraction(20000)])
@pytest.mark.parametrize("size", [(47, 63), (48, 64), (1, 1)])
def test_any_rate_and_size_is_written(tmp_path, fps, size):
    video = VideoFile(tmp_path / "a.mp4", size, fps)
    for index in range(14):
        video.append(np.full((*size, 3) if index < 9 else (20, 30, 3), (200, 40, 90), np.uint8), float(index / fps))
    video.close()
    frames, failures = read_source(tmp_path / "a.mp4")
    assert [frame.image.shape[:2] for frame in frames] == [size] * 14 and not failures
    assert float(frames[0].fps) == pytest.approx(float(fps), rel=1e-4)
    np.testing.assert_allclose(frames[-1].image[0, 0], (200, 40, 90), atol=5)


def test_a_trimmed_video_with_longer_sound_is_whole(tmp_path):
    with av.open(str(write_video(tmp_path / "a.mp4"))) as whole, av.open(str(tmp_path / "b.mp4"), "w") as trimmed:
        video = trimmed.add_stream_from_template(whole.streams.video[0])
        sound = trimmed.add_stream("aac", 8000, layout="mono")
        for packet in (packet for packet in whole.demux() if packet.size):
            packet.pts -= 3 * packet.duration
            packet.dts -= 3 * packet.duration
            packet.stream = video
            trimmed.mux(packet)
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 40_000), np.float32), "fltp", "mono")
        silence.sample_rate = 8000
        trimmed.mux([*sound.encode(silence), *sound.encode()])
    frames, failures = read_source(tmp_path / "b.mp4")
    assert [(frame.number, number_of(frame.image)) for frame in frames] == [(n, n + 3) for n in range(1, 38)]
    assert not failures


def test_joined_recordings_of_two_sizes(cli, tmp_path):
    small = write_video(tmp_path / "1.ts")
    large = write_video(tmp_path / "2.ts", images=[numbered_image(n, (96, 128)) for n in range(40)])
    (tmp_path / "a.ts").write_bytes(small.read_bytes() + large.read_bytes())
    assert cli.call("detect", "--weights", DETECTOR, "--source", tmp_path / "a.ts", "--save-json")[0] == 0
    assert [entry["frame"] for entry in entries(cli.project / "exp")] == list(range(1, 81))
    assert frame_times(cli.project / "exp/a.mp4") == pytest.approx(np.arange(80) / 25)


@pytest.mark.parametrize("suffix", [".gif", ".webp", ".png", ".avif"])
def test_an_animation_is_a_video(cli, tmp_path, suffix):
    first, *rest = (Image.new("RGB", (64, 48), (50 * index,) * 3) for index in range(4))
    first.save(tmp_path / f"a{suffix}", save_all=True, append_images=rest, duration=[100, 300, 100, 100])
    folder = cli.ok("detect", "--weights", DETECTOR, "--source", tmp_path / f"a{suffix}", "--save-json")
    assert [entry["frame"] for entry in entries(folder)] == [1, 2, 3, 4]
    assert frame_times(folder / "a.mp4") == pytest.approx([0, 0.1, 0.4, 0.5])


def test_a_video_that_is_called_a_gif(tmp_path):
    assert len(read_source(shutil.copy(write_video(tmp_path / "a.mp4"), tmp_path / "a.gif"))[0]) == 40


def test_a_damaged_video_fails_after_the_rest_is_done(cli, tmp_path):
    path = write_video(tmp_path / "a.mov", "mjpeg", pixels="yuvj420p")
    zero(path, packet_spans(path)[10])
    code, error = cli.call("detect", "--weights", DETECTOR, "--source", path, "--save-json")
    assert code == 1 and "a.mov: 1 of 40 frames cannot be read (11)" in error
    assert len(entries(cli.project / "exp")) == 39
    assert cv2.VideoCapture(str(cli.project / "exp/a.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 39
