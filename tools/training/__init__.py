"""Renders training pictures and trains the networks in `vision`. PyTorch is needed here and nowhere else."""
