"""Evolves pilots, and offers the same rounds of a game to Gymnasium."""
