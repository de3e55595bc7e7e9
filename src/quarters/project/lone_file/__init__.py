"""Finds, without running it, the files that a lone `.py` file asks for among its neighbours."""
