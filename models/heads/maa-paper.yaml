# The set-up of the MAA paper. BERT stands in for KnowBert and RapidOCR for Google's OCR. docs/maa.md explains the keys.
modalities:
  global: {encoder: WholePicture, model: timm/vit_base_patch16_224.augreg2_in21k_ft_in1k}
  local: {encoder: Crops, model: timm/vit_base_patch16_224.augreg2_in21k_ft_in1k, fixed: 0.5}
  text: {encoder: Words, model: google-bert/bert-base-uncased, most: 32}
fusion: {width: 768, layers: 2, inner: 2048, heads: 8}
start: random
epochs: 50
batch_size: 8
hyp: {optimizer: AdamW, lr0: 0.00003, lrf: 0.0, warmup_epochs: 1, weight_decay: 0.01}
cycles: 5  # the paper does not give its period, nor the crops' size, the warm-up or the decay
views: 4  # each picture as it is and in three augmented forms
