"""Games in which the players sit at terminals of their own."""
