"""Which word a misspelling stands for."""
