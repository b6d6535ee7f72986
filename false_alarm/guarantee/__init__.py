"""Thresholds at which a precision floor holds on new patients."""
