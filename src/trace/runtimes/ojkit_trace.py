"""Runs a Python program with hooks on its recursive functions."""

from __future__ import annotations

import atexit
import collections
import dis
import json
import os
import sys
import threading
import types
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Hook = Callable[[types.FrameType, str, Any], Any]

LEVELS = 1024
LONGEST_STRING = 200
DEEPEST_VALUE = 4
# The hooks' own calls must not be what passes the program's recursion limit.
SPARE_DEPTH = 30
MOST_CALLS, MOST_CELLS, CELLS_IN_A_VARIABLE, ITEMS_IN_A_LIST = map(
    int, os.environ["OJKIT_TRACE_LIMITS"].split()
)
MISSING = object()


class Values:
    """Turns values into records. The program's own methods are never called."""

    def __init__(self) -> None:
        self.cells = 0
        self.room = 0

    def variables(self, values: Iterable[object]) -> list[object]:
        shown = []
        for value in values:
            self.room = CELLS_IN_A_VARIABLE
            shown.append(None if value is MISSING else self.show(value, 0))
        return shown

    def has_room(self, items_shown: int) -> bool:
        self.cells += 1
        self.room -= 1
        return items_shown < ITEMS_IN_A_LIST and self.room >= 0

    def show(self, value: object, nesting: int) -> object:
        if type(value) is int:
            return str(value) if value.bit_length() < 600 else "…"
        if value is None or isinstance(value, (bool, float)):
            return repr(value)
        if isinstance(value, (str, bytes)):
            cut = "…" if len(value) > LONGEST_STRING else ""
            return cut + repr(value[-LONGEST_STRING:])
        if nesting == DEEPEST_VALUE:
            return "…"
        if isinstance(value, (list, tuple, set, frozenset, collections.deque, bytearray, range)):
            items: list[object] = []
            for item in value:
                if not self.has_room(len(items)):
                    return [*items, None]
                items.append(self.show(item, nesting + 1))
            if isinstance(value, (set, frozenset)):
                # Adding and removing an item may reorder the rest, which is no change.
                items.sort(key=lambda item: (len(str(item)), str(item)))
            return items
        if isinstance(value, dict):
            return self.entries(((f"[{self.key(k)}]", v) for k, v in value.items()), nesting)
        if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
            return self.entries(((f".{k}", v) for k, v in vars(value).items()), nesting)
        return "?"

    def key(self, key: object) -> str:
        if isinstance(key, tuple):
            return ", ".join(map(self.key, key))
        shown = self.show(key, DEEPEST_VALUE)
        return f"#{id(key)}" if shown == "…" else str(shown)

    def entries(self, entries: Iterable[tuple[str, object]], nesting: int) -> object:
        shown: dict[str, object] = {}
        for name, value in entries:
            if not self.has_room(len(shown)):
                return {**shown, "": None}
            shown[name] = self.show(value, nesting + 1)
        return shown


class Tracer:
    def __init__(self, file_name: str, functions: list[dict[str, Any]]) -> None:
        self.file_name = file_name
        self.functions = functions
        self.numbers = {
            (function["code_name"], line): number
            for number, function in enumerate(functions)
            for line in function["first_lines"]
        }
        self.records = os.open(os.environ["OJKIT_TRACE"], os.O_WRONLY | os.O_APPEND)
        self.values = Values()
        self.calls = [0] * len(functions)
        self.levels = [0] * LEVELS
        self.depth = self.deepest = self.total = self.next_look = 0
        self.outermost_caller: types.FrameType | None = None

    def on_call(self, frame: types.FrameType, _event: str, _value: object) -> Hook | None:
        code = frame.f_code
        number = self.numbers.get((code.co_name, code.co_firstlineno))
        if number is None or code.co_filename != self.file_name:
            return None
        frame.f_trace_lines = False
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        self.calls[number] += 1
        self.levels[self.depth if self.depth < LEVELS else 0] += 1
        self.total += 1
        if self.total >= self.next_look:
            if self.total <= MOST_CALLS and self.values.cells < MOST_CELLS:
                return self.record_call(frame, number)
            # A program that is killed leaves at least these.
            self.write_totals(0)
            self.next_look = self.total + self.total // 8 + 1
        return self.count_return

    def count_return(self, _frame: types.FrameType, event: str, _value: object) -> None:
        if event == "return":
            self.depth -= 1

    def record_call(self, frame: types.FrameType, number: int) -> Hook:
        function, caller = self.functions[number], frame.f_back
        if self.depth == 1:
            self.outermost_caller = caller
        while caller and caller.f_code.co_filename != self.file_name:
            caller = caller.f_back
        arguments = [frame.f_locals.get(name, MISSING) for name in function["parameters"]]

        def state() -> list[object]:
            shared = (self.look_up(frame, *variable) for variable in function["shared"])
            return [self.values.variables(arguments), self.values.variables(shared)]

        thrown = 1

        def record_return(_frame: types.FrameType, event: str, value: Any) -> None:
            nonlocal thrown
            if event == "exception":
                thrown = 2 if value[0] is SystemExit else 1
            if event != "return":
                return
            has_thrown = not dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
            result = self.values.variables([] if value is None else [value])
            start = ["return", self.depth, frame.f_lineno or 0, bytes_printed(), self.total]
            self.write([*start, thrown if has_thrown else 0, result, *state()])
            self.depth -= 1

        line = caller.f_lineno if caller else 0
        self.write(["call", self.depth, line, bytes_printed(), number, *state()])
        return record_return

    def look_up(self, frame: types.FrameType, name: str, owner: str | None) -> object:
        """`owner` is the function whose variable it is, or None for a global."""
        if owner is None:
            return frame.f_globals.get(name, MISSING)
        if name in frame.f_code.co_freevars:
            return frame.f_locals.get(name, MISSING)
        caller = self.outermost_caller
        while caller and caller.f_code.co_name != owner:
            caller = caller.f_back
        return caller.f_locals.get(name, MISSING) if caller else MISSING

    def write_totals(self, is_final: int) -> None:
        levels = self.levels[1 : self.deepest + 1]
        self.write(["totals", is_final, self.deepest, self.calls, levels])

    def write(self, record: list[object]) -> None:
        os.write(self.records, json.dumps(record, separators=(",", ":")).encode() + b"\n")


def bytes_printed() -> int:
    if not sys.stdout.closed:
        sys.stdout.flush()
    return os.fstat(1).st_size


def run(folder: str) -> None:
    with open(os.path.join(folder, "ojkit_plan.json"), encoding="utf-8") as file:
        plan = json.load(file)
    code = compile(plan["source"], plan["file_name"], "exec", dont_inherit=True)
    tracer = Tracer(plan["file_name"], plan["functions"])
    exit_at_once = os._exit

    def exit_with_totals(status: int) -> None:
        tracer.write_totals(1)
        exit_at_once(status)

    vars(os)["_exit"] = exit_with_totals

    set_limit = sys.setrecursionlimit
    set_limit(sys.getrecursionlimit() + SPARE_DEPTH)
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + SPARE_DEPTH, 2**31 - 1))
    # The hooks' module must outlive its place as __main__.
    sys.modules["ojkit_trace"] = sys.modules["__main__"]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = __file__
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(program))  # noqa: S102 (running the program is this file's job)
    finally:
        # Python drops a hook that runs out of stack, and later calls go uncounted.
        atexit.register(tracer.write_totals, int(sys.gettrace() is not None))


run(os.path.dirname(__file__))
