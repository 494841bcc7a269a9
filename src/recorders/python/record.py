"""Entry point: python3 -B FOLDER/record.py, with request.json beside it."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):
        sys.exit("fillscope needs Python 3.9 or later")
    # Python has put this folder first, unless PYTHONSAFEPATH is set.
    if getattr(sys.flags, "safe_path", False):
        import os
        sys.path.insert(0, os.path.dirname(__file__) or ".")
    from fillscope_recorder.run import run
    run()
