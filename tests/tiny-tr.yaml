# The model of tests/released/v2/detector.pt: every kind of -tr layer, in a few thousand weights.
nc: 12
depth_multiple: 1
width_multiple: 1
anchors:
  - [20, 10, 36, 18]
backbone:
  - [-1, 1, Conv, [8, 6, 2, 2]]
  - [-1, 1, Conv, [8, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C3TR, [16, {heads: 2, window: 4}]]
head:
  - [-1, 1, C3TRHead, [16, False, {heads: 2, patch: 1, window: 4}]]
  - [[4, 3], 1, FineDetect, [nc, anchors, {hidden: 8}]]
