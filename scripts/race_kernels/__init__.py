"""Hindernislauf's judgement of one position at a time, in the part of Python that numba compiles.

Training plays millions of turns, each after the one before, and so gains nothing from the batches
in which the game judges. Both give the same numbers, as tests/games/hindernislauf checks.
Importing `compiling` lets compiled code call these functions.
"""
