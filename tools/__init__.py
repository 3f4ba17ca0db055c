"""Scripts that rebuild the shipped data and models, and measure the product. Not installed."""
