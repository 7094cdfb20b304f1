"""Score a detector on a labelled data set. `python val.py --help` lists the flags."""

from yolotr.cli.main import run

if __name__ == "__main__":
    raise SystemExit(run("val"))
