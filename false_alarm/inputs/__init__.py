"""What a model knows of its inputs, and the check of a feed against that."""
