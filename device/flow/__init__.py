"""What each press does and what is shown. Pure: inputs in, effects and views out."""
