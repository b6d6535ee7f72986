"""Stays and measurements, the tasks made of them, and a ward's figures."""
