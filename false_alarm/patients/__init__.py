"""Which rows belong to one patient, and which patients a model was trained on."""
