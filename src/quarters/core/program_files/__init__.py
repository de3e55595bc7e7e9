"""How a running program sees its files.

`finding` finds a file by the name that it had on its author's computer. `view` decides where each
of the program's paths leads, and `project_copy` is the temporary copy that receives its changes.
`calls` holds versions of `open` and the `os` functions that follow the view, and `hooks` installs
them. `open_files` keeps track of the files that must be flushed when the run ends.
"""
