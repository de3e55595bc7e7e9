"""Ends a run that takes too much time or memory, or whose loop never gives control back.

`runaway_loops` decides whether a running program has gone too far. It is asked by `watchdog`, which
is a thread, by the window, or in the page by `page_alarm`. None of them can interrupt a loop inside
C, so `kill_stuck_process` ends the whole process. While a class is graded, `allowance` says what
each submission may use, and `child_process` holds its process to that.
"""
