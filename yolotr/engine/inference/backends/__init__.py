"""What runs a detector: torch, ONNX Runtime, OpenVINO or Ultralytics. `registry` lists them."""
