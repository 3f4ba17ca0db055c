"""Everything printed on the word sheet, so that the list reader can tell it from a player's words."""

NAME = "Name:"
CATEGORY = "Category:"
ADVICE = "One word to a line. Capitals read best."

PRINTED_PHRASES = (NAME, CATEGORY, ADVICE)
