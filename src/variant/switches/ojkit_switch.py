"""Runs a program with one of many edits. Its arguments are that edit and its milliseconds."""

import os
import signal
import sys


def run_edit(source: str, edits: str) -> None:
    """Each line of `edits` lists the replacements of one: a start, an end and a text."""
    number, text = int(sys.argv[1]), source.encode()
    replacements = eval(edits.split("\n", number + 1)[number])
    for start, end, replacement in reversed(replacements):
        text = text[:start] + replacement.encode() + text[end:]
    if sys.platform != "win32":
        # Its signal ends an endless loop, which would otherwise cost a new start of Python.
        signal.setitimer(signal.ITIMER_PROF, int(sys.argv[2]) / 1000)
    try:
        code = compile(text.decode(), "edited", "exec", dont_inherit=True)
        exec(code, {"__name__": "__main__"})  # noqa: S102 (running the program is the job)
    except Exception:  # noqa: BLE001 (most edits fail, and a traceback takes longer than the run)
        os._exit(1)
