"""Rules, words and scores. Pure: no device and no images."""
