"""Scoring a predictor on labelled images."""
