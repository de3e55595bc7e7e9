"""Turns an exception, or a mistake that raises none, into a message for the learner.

A run imports this package only when it has something to explain.
"""
