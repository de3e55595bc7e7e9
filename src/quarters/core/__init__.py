"""Time, input, chance, the picture and sound of one run. Imports the standard library only."""
