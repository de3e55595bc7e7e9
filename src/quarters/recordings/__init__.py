"""Records a run, and replays it. docs/recordings.md describes the file."""
