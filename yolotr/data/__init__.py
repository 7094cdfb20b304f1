"""Labelled data sets, augmentation, batches and the sources of detect.py."""
