"""Writing checkpoints as ONNX and OpenVINO. `engine` runs the results."""
