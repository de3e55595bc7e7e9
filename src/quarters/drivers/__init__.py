"""What steps a run: `Game` from Python, the player on the desktop, and the maker of videos."""
