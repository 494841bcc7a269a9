"""Calls a program on many inputs, with no recording, for fillscope to judge.

judging/run/runner.hpp describes the requests and replies. Every file pays for what is imported here, so
whatever only some need is imported late.
"""
