"""Runs a Python program and logs what it does, for fillscope to find the fill in."""

import sys

# What Python had loaded before the recorder began, as it would have for the program alone.
PRELOADED = set(sys.modules) - {__name__}
