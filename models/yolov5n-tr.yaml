# YOLOv5n with transformer encoder blocks and a head for look-alike classes. docs/models.md has the grammar.
nc: 80  # training takes the count from the data set
depth_multiple: 0.33
width_multiple: 0.25
anchors:  # widths and heights in pixels, for P3, P4 and P5
  - [10, 13, 16, 30, 33, 23]
  - [30, 61, 62, 45, 59, 119]
  - [116, 90, 156, 198, 373, 326]

backbone:  # [from, repeats, module, args]
  - [-1, 1, Conv, [64, 6, 2, 2]]  # 0: stride 2
  - [-1, 1, Conv, [128, 3, 2]]  # 1: stride 4
  - [-1, 3, C3, [128]]
  - [-1, 1, Conv, [256, 3, 2]]
  - [-1, 6, C3, [256]]  # 4: P3, stride 8
  - [-1, 1, Conv, [512, 3, 2]]
  - [-1, 9, C3, [512]]  # 6: P4, stride 16
  - [-1, 1, Conv, [1024, 3, 2]]
  - [-1, 3, C3TR, [1024, {window: 10}]]  # 8: encoder layers in place of the bottlenecks
  - [-1, 1, SPPF, [1024, 5]]  # 9: P5, stride 32

head:
  - [-1, 1, Conv, [512, 1, 1]]  # 10
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 3, C3, [512, False]]
  - [-1, 1, Conv, [256, 1, 1]]  # 14
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 3, C3TRHead, [256, False, {window: 10, patch: 4, heads: 2, mlp_ratio: 1}]]  # 17: transformer head on P3
  - [-1, 1, Conv, [256, 3, 2]]
  - [[-1, 14], 1, Concat, [1]]
  - [-1, 3, C3TRHead, [512, False, {window: 10, patch: 2, heads: 2, mlp_ratio: 1}]]  # 20: transformer head on P4
  - [-1, 1, Conv, [512, 3, 2]]
  - [[-1, 10], 1, Concat, [1]]
  - [-1, 3, C3TRHead, [1024, False, {window: 10, heads: 4, mlp_ratio: 1}]]  # 23: transformer head on P5
  - [6, 1, Conv, [2048, 1, 1]]  # 24: more features of P4, for naming
  - [[17, 20, 23, 24, 9], 1, FineDetect, [nc, anchors]]  # three levels, then the maps averaged inside each box
