"""Training many small networks at once, and picking among them."""
