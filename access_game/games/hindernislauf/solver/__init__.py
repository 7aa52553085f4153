"""The hard computer: expectimax over the dice, with a learned estimate of who will win.

Nothing is compiled. numpy judges all the positions of one look together, and the arrays here have
one row for each of them.
"""
