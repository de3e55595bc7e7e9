"""Other people's programs, played on Quarters. docs/developing.md says how to run them."""
