"""Scores for detections against labels."""
