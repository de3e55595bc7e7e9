"""From a learner's files to running code: decoding, dialects, Python 2 and imports."""
