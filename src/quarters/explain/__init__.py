"""From an exception or a silent mistake to a message for the learner. Imported only by then."""
