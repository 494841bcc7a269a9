// A 300×300 fill in Python. Given an argument, it runs under a line tracer.
#pragma once

#include <string_view>

namespace fillscope {

constexpr std::string_view python_fill = R"(import sys, threading
N = 300
grid = [[0] * N for _ in range(N)]

def fill(x, y):
    if x < 0 or y < 0 or x >= N or y >= N:
        return
    if grid[y][x] != 0:
        return
    grid[y][x] = 1
    fill(x + 1, y)
    fill(x - 1, y)
    fill(x, y + 1)
    fill(x, y - 1)

lines = []
def note_line(frame, event, argument):
    lines.append(frame.f_lineno)
    return note_line

if len(sys.argv) > 1:
    threading.settrace(note_line)
sys.setrecursionlimit(10**6)
threading.stack_size(255 << 20)
thread = threading.Thread(target=fill, args=(0, 0))
thread.start()
thread.join()
)";

}  // namespace fillscope
