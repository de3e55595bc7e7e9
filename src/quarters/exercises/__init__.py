"""The lessons' exercises. Their docstrings are keys in the catalogues, paragraph by paragraph."""
