"""Runs a solution many times in one start of Python: each time in a fork of this process."""

import gc
import io
import os
import sys
from types import CodeType

DIALOGUE = 2
SUCCEEDED, FAILED = b"\x06", b"\x15"
# Slow to import, and the same in every run. `random` takes a new seed after a fork.
SHARED_MODULES = (
    "array", "bisect", "collections", "copy", "datetime", "decimal", "fractions", "functools",
    "heapq", "itertools", "math", "operator", "random", "re", "signal", "string", "typing",
)
# A solution with one of these words may still have work to do after its last line.
LATE_WORK = (b"thread", b"Thread", b"atexit")
# Nothing comes of closing these.
READERS = (io.BytesIO, io.StringIO, io.BufferedReader)


def serve(path: str) -> None:
    """Returns in a fork that must end as a fresh process does."""
    with open(path, "rb") as source:
        text = source.read()
    code = compile(text, path, "exec", dont_inherit=True)
    has_late_work = any(word in text for word in LATE_WORK)
    for name in SHARED_MODULES:
        if name in code.co_names:
            __import__(name)
    sys.path[0] = os.path.dirname(path)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    # A collection would touch every object, and each fork would have to copy them all.
    if hasattr(gc, "freeze"):
        gc.freeze()

    os.write(DIALOGUE, SUCCEEDED)
    while request := os.read(DIALOGUE, 4096):
        child = os.fork()
        if child == 0:
            os.dup2(nowhere, DIALOGUE)
            sys.argv = [path, *request.decode().split()]
            run_as_main(code)
            if not has_late_work and is_all_done():
                exit_quickly()
            return
        _, status = os.waitpid(child, 0)
        os.write(DIALOGUE, SUCCEEDED if status == 0 else FAILED)


def run_as_main(code: CodeType) -> None:
    solution = sys.modules["__main__"] = type(sys)("__main__")
    solution.__file__ = code.co_filename
    try:
        exec(code, vars(solution))  # noqa: S102 (running the solution is the job)
    except SystemExit as leaving:
        is_zero = isinstance(leaving.code, int) and leaving.code == 0
        if leaving.code is not None and not is_zero:
            raise


def is_all_done() -> bool:
    """Whether the end of the interpreter would do no more than flush the original stdout."""
    if sys.implementation.name != "cpython" or sys.stdout is not sys.__stdout__:
        return False
    # Frozen objects are not listed, so these are the solution's own.
    made = gc.get_objects()
    finalized = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    finalized.difference_update(READERS)
    return not finalized or all(only_reads(item) for item in made if type(item) in finalized)


def only_reads(item: object) -> bool:
    return type(item) in (io.FileIO, io.TextIOWrapper) and getattr(item, "mode", "") in ("r", "rb")


def exit_quickly() -> None:
    """Taking the interpreter apart would be most of a short run's time."""
    if not sys.stdout.closed:
        sys.stdout.flush()
    os._exit(0)


serve(sys.argv[1])
