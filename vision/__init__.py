"""Photos in, readings out. No game rules, and no dictionary unless one is handed in."""
