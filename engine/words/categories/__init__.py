"""Does an answer fit a category?"""
