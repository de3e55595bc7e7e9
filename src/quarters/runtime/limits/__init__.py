"""What ends a run that takes too much time or memory, or whose loop has run away."""
