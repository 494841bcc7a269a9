"""Entry point: python3 record.py PROGRAM CALL, with the log open as file descriptor 3."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):
        sys.exit("fillscope needs Python 3.9 or later")
    from fillscope_recorder.run import run
    sys.exit(run(sys.argv[1], sys.argv[2]))
