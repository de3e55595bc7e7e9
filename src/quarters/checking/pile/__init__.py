"""Finds whose work is where in a pile of files, folders and learning platforms' zips.

Every file of the pile ends up in a submission, or on the list of what was left out.
"""
