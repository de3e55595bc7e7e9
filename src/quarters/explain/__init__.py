"""From an exception to a message for the learner."""
