"""The front end of a browser, and its page."""
