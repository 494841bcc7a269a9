"""Runs a Python program and logs what it does, for fillscope to find the fill in."""
