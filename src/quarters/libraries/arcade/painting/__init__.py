"""Drawing through a camera onto a surface."""
