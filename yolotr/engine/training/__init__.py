"""The trainer, and what it needs to train a detector."""
