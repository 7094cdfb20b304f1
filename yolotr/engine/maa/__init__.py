"""MAA, the Modality-Agnostic Adapter: a crop classifier that fuses tokens of several modalities."""
