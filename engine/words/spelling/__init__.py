"""Which words exist, their singulars, and what is only a misspelling of one."""
