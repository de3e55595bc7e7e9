"""Installs Quarters and opens the workshop. Any arguments go to the quarters command."""

import signal
import subprocess
import sys

from environment import PYTHON, install

install()
process = subprocess.Popen([PYTHON, "-m", "quarters", *sys.argv[1:]])
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for Quarters to handle
signal.signal(signal.SIGTERM, lambda *details: process.terminate())
sys.exit(process.wait())
