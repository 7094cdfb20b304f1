# On top of hyp.fine-grained.yaml, when the initial weights know the data set's classes already.
lr0: 0.0001
weight_decay: 0.01
label_smoothing: 0.0
