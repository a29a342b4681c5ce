"""Finds the learner's line behind an exception, with its values."""

import ast
import re
import sys
import traceback
from collections import Counter
from itertools import islice

from judge_program import FILE, IN_BROWSER
from judge_rewrite import COUNT, NARROW
from judge_values import is_number, short

INLINED = (ast.ListComp, ast.SetComp, ast.DictComp) if sys.version_info >= (3, 12) else ()
PLAIN = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Call, ast.operator, ast.unaryop, ast.Load)
PURE = {"abs": abs, "int": int, "len": len, "round": round, COUNT: int}

# The type of an error, what its message holds, and the kind in job.ts. The groups are its values.
KINDS = [
    (ZeroDivisionError, "", "zero"),
    (RecursionError, "", "recursion"),
    (MemoryError, "", "memory"),
    (EOFError, "", "no-input"),
    (FileNotFoundError, "", "no-file"),
    (OverflowError, "index-sized", "length"),
    ((IndexError, ValueError), r"empty|got 0\)", "empty"),
    (IndexError, "", "index"),
    (KeyError, "(.+)", "key"),
    (NameError, "'(.+?)'", "name"),
    (TypeError, "'float' object cannot be interpreted|indices must be .*float|non-int of type 'float'", "not-integer"),
    ((TypeError, AttributeError), "^'(None)Type' object", "nothing"),
    (ValueError, r"for int\(\) with base 10: (.+)", "not-a-number"),
]


def last_line(error):
    return f"{type(error).__name__}: {error}".rstrip(": ")[:300]


def report(error, entries, source):
    """As Python would print it, with the learner's frames alone."""
    if isinstance(error, SyntaxError):
        return "".join(traceback.format_exception_only(type(error), error))
    lines = re.split(r"\r\n?|\n", source)
    frames = [
        f'  File "{FILE}", line {entry.tb_lineno}, in {entry.tb_frame.f_code.co_name}\n'
        f"    {lines[entry.tb_lineno - 1].strip()[:200]}\n"
        for entry in entries[-8:]
    ]
    return "".join(["Traceback (most recent call last):\n"] * bool(frames) + frames) + last_line(error) + "\n"


class FailedExpression:
    """The expression that failed, which Python 3.11 and later can tell, and the variables around it."""

    def __init__(self, entry, tree, seen):
        frame = entry.tb_frame
        self.variables = {**frame.f_globals, **(seen or frame.f_locals)}
        self.node = None
        if not hasattr(frame.f_code, "co_positions"):
            return
        span = next(islice(frame.f_code.co_positions(), entry.tb_lasti // 2, None), None)
        for node in ast.walk(tree):
            if isinstance(node, ast.expr) and span == (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset):
                self.node = node
            # Such a comprehension's variables are gone by now, and others may have their names.
            if not seen and isinstance(node, INLINED) and node.lineno <= entry.tb_lineno <= node.end_lineno:
                self.forget(node)
        for node in ast.walk(self.node) if self.node else ():
            if isinstance(node, (ast.comprehension, ast.Lambda)):
                self.node = None

    def forget(self, comprehension):
        for loop in comprehension.generators:
            for node in ast.walk(loop.target):
                self.variables.pop(getattr(node, "id", None), None)

    def value(self, node):
        """Only arithmetic and indexing are evaluated, since they can be done again to the same effect."""
        for part in ast.walk(node):
            is_pure = not isinstance(part, ast.Call) or getattr(part.func, "id", None) in PURE
            if not (isinstance(part, PLAIN) and is_pure):
                raise ValueError
        return eval(compile(ast.Expression(node), "", "eval"), {**self.variables, "__builtins__": PURE})

    def index_and_length(self):
        try:
            index, length = self.value(self.node.slice), len(self.value(self.node.value))
            return [] if -length <= index < length else [str(index), str(length)]
        except Exception:
            return []

    def count(self):
        """The number by which a list or a string is multiplied here, if that can be told."""
        for side in ("right", "left"):
            try:
                value = self.value(getattr(self.node, side))
            except Exception:
                continue
            if type(value) is int:
                return value
        return None

    def numbers(self):
        names = [node for node in ast.walk(self.node) if isinstance(node, ast.Name)] if self.node else []
        ordered = dict.fromkeys(node.id for node in sorted(names, key=lambda node: (node.lineno, node.col_offset)))
        return [f"{name} = {short(self.variables[name])}" for name in ordered if is_number(self.variables.get(name))][:8]


def lack_behind(error, script_error):
    """What this interpreter lacks and a judge's may have."""
    if isinstance(error, ModuleNotFoundError):
        return error.name or str(error)
    if NARROW and isinstance(error, OverflowError) and re.search("ssize_t|C long", str(error)):
        return "64-bit sizes"
    if script_error and script_error["kind"] == "narrow":
        return "64-bit sizes"
    if IN_BROWSER and isinstance(error, (OSError, NotImplementedError)) and not isinstance(error, FileNotFoundError):
        return last_line(error)
    return None


def script_error_of(error, entries, tree, seen):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        kind = "indentation" if isinstance(error, IndentationError) else "syntax"
        return error.lineno and {"line": error.lineno, "kind": kind, "values": [error.msg]}
    if not entries:
        return None
    kind, values, entry = "other", [last_line(error)], entries[-1]
    for types, pattern, name in KINDS:
        match = isinstance(error, types) and re.search(pattern, str(error)[:300])
        if match:
            kind, values = name, list(match.groups())
            break
    if kind == "recursion":
        line = Counter(entry.tb_lineno for entry in entries).most_common(1)[0][0]
        return {"line": line, "kind": kind, "values": []}
    failed = FailedExpression(entry, tree, seen)
    if kind == "index":
        values = failed.index_and_length()
    if kind == "length" and NARROW:
        # A 64-bit Python fails alike only past 2^63. Short of that, it looks for the room or makes an empty list.
        count = failed.count() or 0
        if -(2**63) <= count < 2**63:
            kind = "memory" if count > 0 else "narrow"
    return {"line": entry.tb_lineno, "kind": kind, "values": values, "variables": failed.numbers()}
