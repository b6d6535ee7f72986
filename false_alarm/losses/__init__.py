"""Differentiable bounds on the counts of alarms, and the paper's objective."""
