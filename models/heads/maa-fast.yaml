# One small encoder, fine-tuned, and no OCR: cheap enough for video. docs/maa.md explains the keys.
modalities:
  global: {encoder: WholePicture, model: facebook/dinov2-small, size: [112, 140, 168], tune: 4}
fusion: {width: 768, layers: 0}
start: fitted
epochs: 4
batch_size: 32
cascade: false
hyp: {optimizer: AdamW, lr0: 0.00005, warmup_epochs: 1, weight_decay: 0.05, label_smoothing: 0.1}

# In so few pixels, pretrained features tell little apart. A convolutional network relearns them sooner than a ViT.
small_objects:
  modalities:
    global: {encoder: WholePicture, model: timm/resnet18.a1_in1k, size: 64, tune: true}
  start: random
  epochs: 10
  repeats: 3
  hyp: {optimizer: AdamW, lr0: 0.003, warmup_epochs: 1, weight_decay: 0.05, label_smoothing: 0.1}
