"""Entry point of the runner: python3 FOLDER/serve.py REQUESTS REPLIES, which are two pipes."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):
        sys.exit("fillscope needs Python 3.9 or later")
    if getattr(sys.flags, "safe_path", False):
        import os
        sys.path.insert(0, os.path.dirname(__file__) or ".")
    from fillscope_runner.serving import serve
    serve(sys.argv[1], sys.argv[2])
