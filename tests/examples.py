"""Runs the examples in a page of Markdown."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path


def code_blocks(page):
    """The language and the code of each fenced block."""
    return re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def run_examples(page, doctest_flags=0):
    """Runs each block in turn, in the current folder. One that begins with a file's name is saved there."""
    names = {}
    assert code_blocks(page)
    for language, code in code_blocks(page):
        if code.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(code, names, "example", None, 0)
            assert not doctest.DocTestRunner(optionflags=doctest_flags).run(test).failed
        elif language == "sh":
            subprocess.run([sys.executable, "-m", *shlex.split(code)], check=True)
        elif file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        else:
            exec(code, names)
