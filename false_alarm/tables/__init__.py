"""Reading and writing the tables that users save."""
