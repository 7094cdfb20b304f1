# The detector paper's training, for utils/paper_experiment.py. Use it with --optimizer SGD or --optimizer Adam.
# docs/accuracy.md says which settings are the paper's. The rest are assumed to be YOLOv5's, and the rates are those
# that each optimizer brings.
optimizer: SGD
lrf: 0.01
hold: 0.0
warmup_epochs: 3.0
box: 0.05
cls: 0.5
label_smoothing: 0.0
hsv_h: 0.015
hsv_s: 0.7
hsv_v: 0.4
translate: 0.1
scale: 0.5
fliplr: 0.5
mosaic: 1.0
erase: 0.0
