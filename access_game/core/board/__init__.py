"""Squares, colours, braille cells and the cursor."""
