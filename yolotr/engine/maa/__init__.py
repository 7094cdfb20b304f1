"""The MAA head: modalities, their cache, and training, prediction and validation with it."""
