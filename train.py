"""Train a detector. `python train.py --help` lists the flags."""

from yolotr.cli.main import run

if __name__ == "__main__":
    raise SystemExit(run("train"))
