## On standard error, when `solve` has waited a second for its search.

solver-preparing = Preparing the solver. The first time, this takes about 15 seconds. Ctrl-C stops it.
