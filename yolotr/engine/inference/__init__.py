"""From images to detections. Nothing here imports torch until a backend needs it."""
