"""The hard computer: expectimax over the dice, with a learned estimate of who will win.

`layout`, `ways`, `features`, `network`, `correction` and `options` keep to the part of Python that
numba can compile, and also run as they are. Only `compiling` imports numba.
"""
