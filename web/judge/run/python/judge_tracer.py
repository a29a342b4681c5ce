"""Records a run as the steps of trace.ts."""

import ast
import codecs
import sys
from types import ModuleType

from judge_program import FILE
from judge_values import grid_of, points_of, shared_rows, short

SCALARS = (int, float, bool, type(None))


class Frame:
    def __init__(self, variables, line):
        self.variables = variables
        self.line = line
        self.is_new_line = line > 0
        self.shown = {}


class Figure:
    def __init__(self, number, name, value):
        # Holding the value keeps its id from passing to another.
        self.number, self.name, self.value = number, name, value
        self.kind, self.parts, self.shared = None, [], []

    def change(self, kind, parts):
        before = self.parts if kind == self.kind else []
        if kind == self.kind and parts == before:
            return None
        self.kind, self.parts = kind, parts
        if kind == "grid":
            rows = [[row, text] for row, text in enumerate(parts) if row >= len(before) or text != before[row]]
            return [kind, self.number, self.name, len(parts), rows]
        kept = len(before) if parts[: len(before)] == before else 0
        return [kind, self.number, self.name, kept, parts[kept:]]


class Tracer:
    def __init__(self, program, space, streams, most, on_full):
        self.streams, self.most, self.on_full = streams, most, on_full
        self.steps, self.calls = [], []
        self.stack = [Frame(lambda: space, 0)]
        self.figures, self.live = {}, set()
        self.printed, self.decode = 0, codecs.getincrementaldecoder("utf-8")("replace").decode
        # A step is a whole statement, however many lines and turns of a comprehension it takes.
        self.first_line = {}
        for node in ast.walk(program.tree):
            if isinstance(node, (ast.stmt, ast.ExceptHandler)):
                self.first_line.update(dict.fromkeys(range(node.lineno, node.end_lineno + 1), node.lineno))

    def start(self):
        sys.settrace(self.on_call)

    def line_of(self, frame):
        return self.first_line.get(frame.f_lineno, frame.f_lineno)

    def on_call(self, frame, event, value):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != FILE or (name[0] == "<" and name != "<module>"):
            return None
        if name != "<module>":
            self.record()
            self.calls.append(["call", name])
            self.stack.append(Frame(lambda: frame.f_locals, self.line_of(frame)))
        return self.on_event

    def on_event(self, frame, event, value):
        top = self.stack[-1]
        if event == "line" and self.line_of(frame) != top.line:
            self.record()
            top.line, top.is_new_line = self.line_of(frame), True
        elif event == "return":
            self.record()
            if len(self.stack) > 1:
                self.stack.pop()
                self.calls.append(["return"])
        return self.on_event

    def record(self):
        top = self.stack[-1]
        if not top.line:
            return
        changes = self.look()
        if changes or top.is_new_line:
            if len(self.steps) == self.most["steps"]:
                self.on_full()
            self.steps.append([top.line, *self.calls, *changes])
            self.calls, top.is_new_line = [], False

    def look(self):
        """The middle of a deep stack is left as it was last seen."""
        changes, texts, held = [], {}, {}
        height = len(self.stack)
        for depth in [*range(min(3, height)), *range(max(3, height - 6), height)]:
            frame = self.stack[depth]
            shown = {}
            for name, value in list(frame.variables().items()):
                if name.startswith("__") or callable(value) or type(value) is ModuleType:
                    continue
                if id(value) not in texts:
                    texts[id(value)] = short(value)
                shown[name] = texts[id(value)]
                if type(value) not in SCALARS:
                    held.setdefault((frame, name) if type(value) is str else id(value), (name, value))
            if shown != frame.shown:
                changes += [["set", depth, name, None] for name in frame.shown if name not in shown]
                changes += [["set", depth, name, text] for name, text in shown.items() if frame.shown.get(name) != text]
                frame.shown = shown
        self.streams.flush()
        printed = self.streams.read(1, self.printed, 2**24)
        self.printed += len(printed)
        return changes + self.look_at_figures(held) + ([["print", self.decode(printed)]] if printed else [])

    def look_at_figures(self, held):
        changes, live = [], set()
        for key, (name, value) in held.items():
            figure = self.figures.get(key)
            kind, parts = "grid", grid_of(value, self.most["side"])
            if not parts:
                known = figure.parts if figure and figure.kind == "points" else []
                kind, parts = "points", points_of(value, self.most["points"], known)
            if parts:
                figure = self.figures[key] = figure or Figure(len(self.figures), name, value)
                changes.append(figure.change(kind, parts))
                shared = shared_rows(value, self.most["side"]) if kind == "grid" else []
                if shared != figure.shared:
                    figure.shared = shared
                    changes.append(["shared", figure.number, shared])
                live.add(figure)
        for figure in self.live - live:
            figure.kind = None
            changes.append(["drop", figure.number])
        self.live = live
        return [change for change in changes if change]
