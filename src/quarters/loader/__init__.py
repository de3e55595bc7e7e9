"""From a program's text to running code: dialects, Python 2, rewrites and its own importer."""
