"""Rewrites a program's tree where this interpreter differs from the judges' 64-bit Python before 3.14."""

import ast
import sys

NARROW = sys.hash_info.width < 64
COUNT = "__count__"


def count_of(value):
    """What a 64-bit Python makes of a count that does not fit this one's sizes."""
    if type(value) is not int or not -(2**63) <= value < 2**63:
        return value
    if value >= 2**31:
        raise MemoryError
    return max(value, 0)


def is_written_out(node):
    """Whether it is a list, a tuple or a string that is written out, and is not empty."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, (str, bytes)) and len(node.value) > 0
    return isinstance(node, (ast.List, ast.Tuple)) and len(node.elts) > 0


class WideCounts(ast.NodeTransformer):
    """`['.'] * -10**15` is an empty list on a judge, and an OverflowError where sizes have 32 bits."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult) and is_written_out(node.left) != is_written_out(node.right):
            side = "right" if is_written_out(node.left) else "left"
            count = getattr(node, side)
            setattr(node, side, ast.copy_location(ast.Call(ast.Name(COUNT, ast.Load()), [count], []), count))
        return node


def after(others, value):
    """An expression that evaluates the others, and then has this value."""
    return ast.Subscript(ast.Tuple([*others, value], ast.Load()), ast.Constant(-1), ast.Load())


class EagerAnnotations(ast.NodeTransformer):
    """From 3.14 an annotation is evaluated only if it is asked for, so `List[int]` passes there without its import."""

    in_function = False

    def visit_scope(self, node, is_function):
        outer, self.in_function = self.in_function, is_function
        self.generic_visit(node)
        self.in_function = outer
        return node

    def visit_ClassDef(self, node):
        return node if node.type_params else self.visit_scope(node, False)

    def visit_FunctionDef(self, node):
        written = [one.annotation for one in ast.walk(node.args) if isinstance(one, ast.arg)] + [node.returns]
        if any(written) and not node.type_params:
            # A decorator is evaluated just when the annotations would be, and leaves the definition one statement.
            same = ast.Lambda(ast.arguments(args=[ast.arg("function")]), ast.Name("function", ast.Load()))
            node.decorator_list.append(after(filter(None, written), same))
        return self.visit_scope(node, True)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node):
        if self.in_function:
            return node
        if not node.value:
            return [node, ast.copy_location(ast.Expr(node.annotation), node)]
        node.value = after([node.annotation], node.value)
        return node


def as_on_a_judge(tree, futures):
    """`futures` are the program's imports from __future__."""
    if NARROW:
        WideCounts().visit(tree)
    if sys.version_info >= (3, 14) and not any(name.name == "annotations" for one in futures for name in one.names):
        EagerAnnotations().visit(tree)
    ast.fix_missing_locations(tree)
