"""One run wired together, the way it takes turns with its driver, and its limits."""
