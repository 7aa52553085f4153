"""Typed text: its cleaning, its words, and the names and values in it."""
