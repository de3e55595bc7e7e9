"""The three places where a run can happen: headless, a window and the browser."""
