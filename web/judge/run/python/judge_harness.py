"""Does a job of job.ts, in CPython or in Pyodide. Its host calls `Run.tick` from a signal, many times a second."""

import builtins
import sys
import time
from functools import lru_cache
from types import ModuleType

import judge_errors
from judge_program import FILE, NoSolution, Program, as_json
from judge_streams import MOST_ERRORS, Streams
from judge_tracer import Tracer
from judge_world import World

HARNESS_DEPTH = 20
PROFILE_SECONDS = 0.2
MOST_SOLUTION_PRINTS = 2**16


@lru_cache(maxsize=1)
def compiled(source):
    return Program(source.lstrip("\ufeff"))


class Stop(BaseException):
    pass


def own_frame(frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame


def watch_raises(on_raise):
    monitoring = sys.monitoring
    tool, event = monitoring.DEBUGGER_ID, monitoring.events.RAISE
    if not monitoring.get_tool(tool):
        monitoring.use_tool_id(tool, "judge")
    monitoring.register_callback(tool, event, on_raise)
    monitoring.set_events(tool, event)


def take_traceback(error):
    """The entries are unlinked, since freeing a long chain at once overflows a browser's stack."""
    entries, entry, error.__traceback__ = [], error.__traceback__, None
    while entry:
        entries.append(entry)
        entry, entries[-1].tb_next = entry.tb_next, None
    return entries


class Run:
    def __init__(self, job, abandon, confine=None):
        """`abandon` takes the result of a program that catches every Stop, and ends the interpreter. `confine` is
        called before any of the program runs."""
        self.job, self.limits, self.abandon, self.confine = job, job["limits"], abandon, confine
        self.is_solution = job["calling"] == "solution"
        self.job_result = {"ending": "finished", "status": 0, "errors": ""}
        self.program = self.tracer = None
        self.raised = (None, None)
        self.seconds_at, self.stops = None, 0

    def stop(self, ending, kind=None, line=None):
        if not self.stops:
            self.job_result.update(ending=ending, status="SIGKILL")
            if line:
                self.job_result["scriptError"] = {"line": line, "kind": kind, "values": []}
        self.stops += 1
        if self.stops > 10:
            self.abandon({**self.result(), "spent": True})
        raise Stop

    def tick(self, number, frame):
        frame = own_frame(frame)
        if not frame:
            return
        self.streams.cut(2, MOST_ERRORS)
        overdue = time.perf_counter() - self.began - self.limits["seconds"]
        if self.stops or (overdue > 0 and (self.tracer or self.job["isEdited"])):
            self.stop("time-out")
        if overdue > 0 and self.seconds_at is None:
            self.profile(frame)
        elif overdue > 0 and time.perf_counter() > self.profiled:
            self.stop("time-out", "time", max(self.seconds_at, key=self.seconds_at.get, default=frame.f_lineno))
        if self.is_solution and self.streams.size(1) > MOST_SOLUTION_PRINTS:
            # A leftover print must not cost it the time limit either.
            builtins.print = lambda *values, **options: None
            self.streams.cut(1, MOST_SOLUTION_PRINTS)
        elif not self.is_solution and self.streams.size(1) > self.limits["bytes"]:
            self.stop("endless-output", "output", frame.f_lineno)

    def profile(self, frame):
        """A signal arrives after the slow line, at the next call or turn of a loop. So each line is timed for a moment."""
        clock = time.perf_counter
        self.seconds_at = {}
        self.profiled = clock() + PROFILE_SECONDS
        line, since = None, clock()

        def on_event(frame, event, value):
            nonlocal line, since
            now = clock()
            if frame.f_code.co_filename != FILE:
                return None
            if line:
                self.seconds_at[line] = self.seconds_at.get(line, 0) + now - since
            frame = own_frame(frame.f_back) if event == "return" else frame
            line, since = frame and frame.f_lineno, clock()
            return on_event

        sys.settrace(on_event)
        while frame:
            frame.f_trace = on_event
            frame = own_frame(frame.f_back)

    def on_raise(self, code, offset, error):
        """From Python 3.12, a comprehension's variables are gone by the time that its error is caught."""
        if code.co_filename == FILE and isinstance(error, (IndexError, ZeroDivisionError)) and error is not self.raised[0]:
            self.raised = (error, dict(sys._getframe(1).f_locals))

    def on_full_trace(self):
        self.job_result["cut"] = "steps"
        self.stop("time-out")

    def begin(self):
        self.streams.flush()
        self.streams.cut(1, 0)
        if self.tracer:
            self.tracer.start()

    def call(self, module, world):
        self.program = compiled(self.job["code"])
        if self.job["task"] == "check":
            return
        space = vars(module)
        if self.job["task"] == "trace":
            self.tracer = Tracer(self.program, space, self.streams, self.job["most"], self.on_full_trace)
        if hasattr(sys, "monitoring"):
            watch_raises(self.on_raise)
        if self.confine:
            self.confine()
        sys.setrecursionlimit(1000 + HARNESS_DEPTH)
        if self.is_solution:
            returned = self.program.call_solution(space, self.job["input"], self.begin)
            sys.settrace(None)
            self.job_result["returned"] = as_json(returned)
            return
        self.begin()
        try:
            exec(self.program.code, space)
        finally:
            for function, values in reversed(world.at_exit):
                function(*values)

    def crash(self, error, entries):
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return
        own = [entry for entry in entries[-200:] if entry.tb_frame.f_code.co_filename == FILE and entry.tb_lineno]
        seen = self.raised[1] if self.raised[0] is error else None
        script_error = judge_errors.script_error_of(error, own, self.program and self.program.tree, seen)
        is_memory = isinstance(error, MemoryError) or (script_error and script_error["kind"] == "memory")
        self.job_result.update(
            ending="out-of-memory" if is_memory else "crash",
            status=error.code if isinstance(error, SystemExit) and type(error.code) is int else 1,
            errors=judge_errors.report(error, own, self.job["code"]),
            scriptError=script_error,
            lacks=judge_errors.lack_behind(error, script_error),
            noSolution=isinstance(error, NoSolution),
        )

    def result(self):
        job_result, streams = self.job_result, self.streams
        job_result.setdefault("seconds", time.perf_counter() - self.began)
        streams.gather()
        streams.flush()
        size = len(job_result.get("returned", "")) if self.is_solution else streams.size(1)
        if job_result["ending"] == "finished" and size > self.limits["bytes"]:
            job_result.update(ending="endless-output", returned=None)
        if job_result["ending"] == "finished" and job_result["seconds"] > self.limits["seconds"]:
            job_result.update(ending="time-out", returned=None)
        most = MOST_SOLUTION_PRINTS if self.is_solution else self.limits["bytes"]
        job_result.update(
            output=streams.read(1, 0, most).decode("utf-8", "replace"),
            errors=streams.read(2, 0, MOST_ERRORS).decode("utf-8", "replace") + job_result["errors"],
            readInput=None if self.is_solution else streams.was_read(),
            steps=self.tracer and self.tracer.steps,
        )
        return {name: value for name, value in job_result.items() if value is not None}

    def perform(self):
        world = World(self.job["code"])
        self.streams = Streams("" if self.is_solution else self.job["input"])
        module = ModuleType("solution" if self.is_solution else "__main__")
        module.__file__ = FILE
        sys.modules[module.__name__] = module
        # This is released when the memory runs out, which leaves room to report the line.
        reserve = bytes(2**23)
        self.began = time.perf_counter()
        try:
            self.call(module, world)
        except BaseException as error:
            sys.settrace(None)
            del reserve
            self.job_result["seconds"] = time.perf_counter() - self.began
            sys.setrecursionlimit(max(1000, sys.getrecursionlimit()))
            entries = take_traceback(error)
            if not self.stops:
                self.crash(error, entries)
            while entries:
                entries.pop()
        sys.settrace(None)
        job_result = self.result()
        self.streams.close()
        world.restore()
        self.space = vars(module)
        return job_result
