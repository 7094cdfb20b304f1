"""Reading, writing and converting stored models."""
