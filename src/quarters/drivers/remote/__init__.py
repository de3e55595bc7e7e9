"""Drives games that run in another Python, which is not trusted: a second worker, or the sandbox.

Only data crosses the border. browser_api/game_server.py is the other side.
"""
