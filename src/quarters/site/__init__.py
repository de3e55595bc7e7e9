"""The static site, and a local server for it."""
