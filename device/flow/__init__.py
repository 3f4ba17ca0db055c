"""What each press does and what is shown. No hardware and no drawing: gestures in, pages and effects out."""
