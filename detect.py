"""Find objects in pictures, videos and streams. `python detect.py --help` lists the flags."""

from yolotr.cli.main import run

if __name__ == "__main__":
    raise SystemExit(run("detect"))
