"""The window, its views, and the loop that calls them."""
