"""From a typed line to its commands. A line is understood whole, or refused whole."""
