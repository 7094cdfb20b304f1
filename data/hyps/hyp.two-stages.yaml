# On top of a -tr model's defaults, when a head will name its boxes: the detector's job is then to keep finding them.
lr0: 0.001
weight_decay: 0.1
box: 0.05
obj: 1.0
cls: 0.1
