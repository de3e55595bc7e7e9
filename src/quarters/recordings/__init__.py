"""Recording a run, and having it again. docs/recordings.md describes the file."""
