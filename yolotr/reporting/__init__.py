"""What a run leaves behind: tables, plots and annotated images."""
