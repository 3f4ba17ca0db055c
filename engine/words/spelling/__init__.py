"""Which words exist, their singulars and other spellings, and which letters could be a word."""
