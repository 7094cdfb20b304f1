# The defaults of the -tr models, where they differ from YOLOv5's. docs/training.md explains the keys.
optimizer: Muon
lr0: 0.002  # for a nano model; wider ones get less
weight_decay: 0.4  # for up to 2,000 steps; longer runs get less
hold: 0.4
warmup_epochs: 1.0
box: 0.15  # a softmax loss is far larger than YOLOv5's class loss, and would drown these two
obj: 8.0
cls: 1.0
label_smoothing: 0.1
mosaic: 0.0  # it shrinks and cuts objects, and with them the details that tell look-alike classes apart
scale: 0.2
hsv_s: 0.4
hsv_v: 0.3
