# On top of a model's defaults, when the initial weights know the data set's classes already.
optimizer: Muon
lr0: 0.0001
weight_decay: 0.01
hold: 0.0
cls: 0.25
label_smoothing: 0.0
