# One small encoder, fine-tuned, and no OCR: cheap enough for video. docs/maa.md explains the keys.
modalities:
  global: {encoder: WholePicture, model: facebook/dinov2-small, size: [84, 112, 140, 168], tune: 4}
fusion: {width: 768, layers: 0}
start: fitted
epochs: 6
batch_size: 32
cascade: false
hyp: {optimizer: AdamW, lr0: 0.00005, warmup_epochs: 1, weight_decay: 0.05, label_smoothing: 0.1}
