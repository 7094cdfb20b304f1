"""Options, hyperparameters and YAML files. Nothing here imports torch."""
