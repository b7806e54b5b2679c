"""The readers of SUMO's XML files, and the writer of route files."""
