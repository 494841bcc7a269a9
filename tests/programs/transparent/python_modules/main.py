"""Imports from its own folder, where one module has the name of one that the recorder uses."""
import sys

sys.dont_write_bytecode = True

import json
import os
import traceback

import shapes.square

print(hasattr(json, "loads"), shapes.side, shapes.square.area(0), type(shapes.__loader__).__name__)
print(sys.path[0] == os.path.dirname(os.path.realpath(__file__)), __spec__, __package__)
print([name for name in sys.modules if "fillscope" in name], sys.modules["__main__"].__file__ == __file__)
try:
    import broken
except SyntaxError:
    traceback.print_exc()
sys.stdout.flush()
if os.fork() == 0:
    print("child", shapes.square.area(0), flush=True)
    os._exit(0)
os.wait()
shapes.square.area(1)
