"""run_commands.py PROGRAM PAGE...: runs the ```sh blocks of each page, in order, in an empty folder.

A command must end with status 0, unless its comment says "status 1". A ```text block that follows a
```sh block, under the same heading, must be whole lines of what that block printed. A page that speaks of
examples/ finds a copy.
"""
import difflib
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
END_OF_BLOCK = "\x1e"


def blocks_of(page):
    """[commands, shown output...] for each ```sh block."""
    blocks, is_open = [], False
    for part in re.finditer(r"^```(\w*)\n(.*?)^```$|^#+ ", page, re.MULTILINE | re.DOTALL):
        if part[1] == "sh":
            blocks.append([part[2]])
            is_open = True
        elif part[1] == "text" and is_open:
            blocks[-1].append(part[2])
        elif part[1] is None:
            is_open = False
    return blocks


def script_of(blocks):
    script = (HERE / "stand-ins.sh").read_text()
    for commands, *_ in blocks:
        script += re.sub(r"^(.*fillscope .*?) +# .*\bstatus 1\b.*", r"s=0; \1 || s=$?; ended_with_1 $s",
                         commands, flags=re.MULTILINE)
        script += f"printf '{END_OF_BLOCK}'\n"
    return script


def lines_of(text):
    """Without the names of saved traces, which differ from run to run."""
    return re.sub(r"'?/.*/fillscope-[0-9a-f]+\.fill'?", "TRACE", text).splitlines(keepends=True)


def faults_of(page, folder):
    if "examples/" in page:
        shutil.copytree(HERE.parents[1] / "examples", folder / "examples")
    blocks = blocks_of(page)
    ran = subprocess.run(["bash", "-euo", "pipefail", "-c", script_of(blocks)], cwd=folder,
                         capture_output=True, stdin=subprocess.DEVNULL, encoding="utf-8", errors="replace",
                         env={**os.environ, "FILLSCOPE_TRACE_DIR": str(folder)})
    if ran.returncode != 0:
        yield "a command ended with the wrong status:\n" + ran.stderr[-1500:]
        return
    for (_, *outputs), printed in zip(blocks, map(lines_of, ran.stdout.split(END_OF_BLOCK))):
        for shown in map(lines_of, outputs):
            if "\n" + "".join(shown) not in "\n" + "".join(printed):
                difference = difflib.unified_diff(shown, printed, "shown", "printed")
                yield "the output differs:\n" + "".join(difference)


def main(program, *pages):
    os.environ["FILLSCOPE"] = os.path.abspath(program)
    failed, outputs = False, 0
    for path in pages:
        page = pathlib.Path(path).read_text(encoding="utf-8")
        outputs += sum(len(block) - 1 for block in blocks_of(page))
        with tempfile.TemporaryDirectory() as folder:
            for fault in faults_of(page, pathlib.Path(folder)):
                print(f"{path}: {fault}")
                failed = True
    print(f"{len(pages)} pages, which show {outputs} outputs")
    return failed or outputs == 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
