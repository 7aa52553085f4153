"""Lessons: the real game, with a coach."""
