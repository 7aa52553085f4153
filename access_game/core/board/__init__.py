"""Squares, colours and the cursor, and a position as cells or as a picture."""
