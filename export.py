"""Write a checkpoint as ONNX or OpenVINO. `python export.py --help` lists the flags."""

from yolotr.cli.main import run

if __name__ == "__main__":
    raise SystemExit(run("export"))
