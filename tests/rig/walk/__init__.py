"""A seeded random walk through the workshop, in a real browser.

`beliefs` is a small model of what the users think they have, and `storage` reads what the browser
really has. `steps` holds the things that a user does, and `walker` compares the two after each.
"""
