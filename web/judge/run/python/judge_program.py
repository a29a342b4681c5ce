"""Compiles a learner's program, and calls it as its judge would."""

import ast
import dis
import json
import sys

from judge_rewrite import as_on_a_judge

IN_BROWSER = sys.platform == "emscripten"
FILE = "program.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class NoSolution(Exception):
    pass


def bound_by(statement):
    inside = list(ast.walk(statement))
    stored = {one.id for one in inside if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
    return stored | {one.name for one in inside if isinstance(one, DEFINITIONS)}


def globals_read(code):
    """The names are as the compiler has resolved them, so a local of the same name is not among them."""
    own = {one.argval for one in dis.get_instructions(code) if one.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    return own.union(*(globals_read(inner) for inner in code.co_consts if isinstance(inner, type(code))))


def without_tests(pieces):
    """A test call is not even run, since it could leave its stars in a global."""
    reads = {one: globals_read(code) for one, code in pieces}
    uses = {one.name: read for one, read in reads.items() if isinstance(one, DEFINITIONS)}
    callers = {"solution"}
    for _ in uses:
        callers |= {name for name, used in uses.items() if used & callers}
    return [
        (one, code)
        for one, code in pieces
        if isinstance(one, DEFINITIONS) or "solution" in bound_by(one) or not reads[one] & callers
    ]


class Program:
    def __init__(self, source):
        self.source = source
        self.tree = ast.parse(source, FILE)
        futures = [one for one in self.tree.body if isinstance(one, ast.ImportFrom) and one.module == "__future__"]
        as_on_a_judge(self.tree, futures)
        self.code = compile(self.tree, FILE, "exec", dont_inherit=True)
        body = self.tree.body
        self.bound = bound_by(self.tree)
        pieces = [(one, compile(ast.Module(futures + [one], []), FILE, "exec", dont_inherit=True)) for one in body]
        self.pieces = without_tests(pieces) if "solution" in source else pieces

    def is_leftover(self, statement, error):
        """Whether a top-level statement's failure can come from its being a test, or from reading standard input."""
        if isinstance(statement, IMPORTS + DEFINITIONS) or isinstance(error, (ModuleNotFoundError, FileNotFoundError)):
            return False
        misspelt = isinstance(error, NameError) and getattr(error, "name", None) not in self.bound
        return not (misspelt and isinstance(statement, (ast.Assign, ast.AnnAssign)))

    def call_solution(self, space, text, before_call):
        failures, has_exited = {}, False
        for statement, code in self.pieces:
            # What follows an exit never runs for its author, and may do harm.
            if has_exited and not isinstance(statement, IMPORTS + DEFINITIONS):
                continue
            try:
                exec(code, space)
            except (Exception, SystemExit) as error:
                if not self.is_leftover(statement, error):
                    raise
                has_exited = isinstance(error, SystemExit)
                failures.update(dict.fromkeys(bound_by(statement), error))
        if not callable(space.get("solution")):
            raise NoSolution
        argument = json.loads(text)
        before_call()
        try:
            return space["solution"](argument)
        except NameError as error:
            # The statement was not a leftover test after all.
            raise failures.get(getattr(error, "name", None), error) from None


def as_json(value):
    plain = lambda odd: odd.tolist() if hasattr(odd, "tolist") else f"<{type(odd).__name__}>"
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False, default=plain)
    except (ValueError, TypeError, RecursionError):
        return json.dumps(f"<{type(value).__name__}>")
