"""What pages are made of, and what a game is given. No hardware and no drawing: gestures in, pages and effects out."""
