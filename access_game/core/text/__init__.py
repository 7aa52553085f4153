"""Typed text: its cleaning, its words, and the positions that it describes."""
