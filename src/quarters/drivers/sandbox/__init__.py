"""Runs other people's programs in the page's own Python, under Deno without any permission.

The sandbox has no files, network, environment or processes. It gets every byte through a pipe, and
only data comes back. This package plays the page's part: it answers questions, and paints.
"""
