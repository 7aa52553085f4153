"""A position as a file: text, pages for an embosser, swell paper or a colour picture."""
