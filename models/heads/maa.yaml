# The default MAA head. docs/maa.md explains the keys.
modalities:
  global: {encoder: WholePicture, model: google/siglip2-base-patch16-224}
  local: {encoder: Crops, model: google/siglip2-base-patch16-224, fixed: 0.6, places: [centre]}
  # Apart from `local`, so that the head can learn to trust a general detector's boxes less than the centre.
  objects: {encoder: Crops, model: google/siglip2-base-patch16-224, detected: 1}
  text: {encoder: Words, model: sentence-transformers/all-MiniLM-L6-v2}
fusion: {width: 768, layers: 1, inner: 768, heads: 8}
start: fitted
epochs: 10
batch_size: 64
hyp: {optimizer: AdamW, lr0: 0.00002, warmup_epochs: 1, weight_decay: 0.01}
