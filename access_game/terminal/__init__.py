"""The front ends of a terminal and of a pipe."""
