"""Compiles a learner's program, and calls it as its judge would."""

import ast
import json

FILE = "program.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class NoSolution(Exception):
    pass


def names(node, context):
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name) and isinstance(one.ctx, context)}


def bound_by(statement):
    defined = {one.name for one in ast.walk(statement) if isinstance(one, DEFINITIONS)}
    return defined | names(statement, ast.Store)


def without_tests(statements):
    """A test call is not even run, since it could leave its stars in a global."""
    uses = {one.name: names(one, ast.Load) for one in statements if isinstance(one, DEFINITIONS)}
    callers = {"solution"}
    for _ in uses:
        callers |= {name for name, used in uses.items() if used & callers}
    return [
        one
        for one in statements
        if isinstance(one, DEFINITIONS) or "solution" in bound_by(one) or not names(one, ast.Load) & callers
    ]


class Program:
    def __init__(self, source):
        self.source = source
        self.tree = ast.parse(source, FILE)
        self.code = compile(self.tree, FILE, "exec", dont_inherit=True)
        body = self.tree.body
        futures = [one for one in body if isinstance(one, ast.ImportFrom) and one.module == "__future__"]
        self.bound = bound_by(self.tree)
        self.pieces = [
            (one, compile(ast.Module(futures + [one], []), FILE, "exec", dont_inherit=True))
            for one in without_tests(body)
        ]

    def is_leftover(self, statement, error):
        """Whether a top-level statement's failure can come from its being a test, or from reading input."""
        if isinstance(statement, IMPORTS + DEFINITIONS) or isinstance(error, ModuleNotFoundError):
            return False
        misspelt = isinstance(error, NameError) and getattr(error, "name", None) not in self.bound
        return not (misspelt and isinstance(statement, ast.Assign))

    def call_solution(self, space, text, before_call):
        failures = {}
        for statement, code in self.pieces:
            try:
                exec(code, space)
            except (Exception, SystemExit) as error:
                if not self.is_leftover(statement, error):
                    raise
                failures.update(dict.fromkeys(bound_by(statement), error))
        if not callable(space.get("solution")):
            raise NoSolution
        argument = json.loads(text)
        before_call()
        try:
            return space["solution"](argument)
        except NameError as error:
            # So it was no leftover.
            raise failures.get(getattr(error, "name", None), error) from None


def as_json(value):
    plain = lambda odd: odd.tolist() if hasattr(odd, "tolist") else f"<{type(odd).__name__}>"
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False, default=plain)
    except (ValueError, TypeError, RecursionError):
        return json.dumps(f"<{type(value).__name__}>")
