"""The print-and-play deck, as a PDF."""
