"""Does a job of job.ts, in CPython or in Pyodide. Its host calls `Run.tick` from a signal, many times a second."""

import builtins
import gc
import json
import os
import sys
import time
from functools import lru_cache
from types import ModuleType

from judge_program import FILE, Program, as_json
from judge_streams import MOST_ERRORS, Streams, World

TICK_SECONDS = 0.02
MOST_SOLUTION_PRINTS = 2**16

compiled = lru_cache(maxsize=1)(Program)


class Stop(BaseException):
    pass


class Run:
    def __init__(self, job, abandon):
        """`abandon` takes the outcome of a program that catches every Stop, and ends the interpreter."""
        self.job, self.limits, self.abandon = job, job["limits"], abandon
        self.is_solution = job["calling"] == "solution"
        self.outcome = {"ending": "finished", "status": 0, "errors": ""}
        self.program = self.tracer = None
        self.samples, self.stops = {}, 0

    def stop(self, ending, kind=None, line=None):
        if not self.stops:
            self.outcome.update(ending=ending, status="SIGKILL")
            if line:
                self.outcome["fault"] = {"line": line, "kind": kind, "values": []}
        self.stops += 1
        if self.stops > 10:
            self.abandon(json.dumps({**self.result(), "spent": True}))
        raise Stop

    def tick(self, number, frame):
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if not frame:
            return
        self.samples[frame.f_lineno] = self.samples.get(frame.f_lineno, 0) + 1
        self.streams.cut(2, MOST_ERRORS)
        if self.stops or time.perf_counter() - self.began > self.limits["seconds"]:
            self.stop("time-out", "time", max(self.samples, key=self.samples.get))
        if self.is_solution and self.streams.size(1) > MOST_SOLUTION_PRINTS:
            # A leftover print must not cost it the time limit either.
            builtins.print = lambda *values, **options: None
            self.streams.cut(1, MOST_SOLUTION_PRINTS)
        elif not self.is_solution and self.streams.size(1) > self.limits["bytes"]:
            self.stop("endless-output", "output", frame.f_lineno)

    def on_full_trace(self):
        self.outcome["cut"] = "steps"
        self.stop("time-out")

    def begin(self):
        self.streams.flush()
        self.streams.cut(1, 0)
        if self.tracer:
            self.tracer.start()

    def call(self, module, world):
        self.program = compiled(self.job["code"].lstrip("\ufeff"))
        if self.job["task"] == "check":
            return
        space = vars(module)
        if self.job["task"] == "trace":
            from judge_tracer import Tracer

            self.tracer = Tracer(self.program, space, self.streams, self.job["most"], self.on_full_trace)
        sys.setrecursionlimit(1000 + 20)
        if self.is_solution:
            returned = self.program.call_solution(space, self.job["input"], self.begin)
            sys.settrace(None)
            self.outcome["returned"] = as_json(returned)
            return
        self.begin()
        try:
            exec(self.program.code, space)
        finally:
            for function, values in reversed(world.at_exit):
                function(*values)

    def crash(self, error):
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return
        import judge_faults as faults

        fault = faults.fault_of(error, self.program and self.program.tree)
        is_memory = isinstance(error, MemoryError) or (fault and fault["kind"] == "memory")
        self.outcome.update(
            ending="out-of-memory" if is_memory else "crash",
            status=error.code if isinstance(error, SystemExit) and type(error.code) is int else 1,
            errors=faults.report(error, self.job["code"]),
            fault=fault,
            lacks=faults.lack_behind(error),
        )

    def result(self):
        outcome, streams = self.outcome, self.streams
        outcome.setdefault("seconds", time.perf_counter() - self.began)
        streams.flush()
        size = len(outcome.get("returned", "")) if self.is_solution else streams.size(1)
        if outcome["ending"] == "finished" and size > self.limits["bytes"]:
            outcome.update(ending="endless-output", returned=None)
        if outcome["ending"] == "finished" and outcome["seconds"] > self.limits["seconds"]:
            outcome.update(ending="time-out", returned=None)
        most = MOST_SOLUTION_PRINTS if self.is_solution else self.limits["bytes"]
        outcome.update(
            output=streams.read(1, 0, most).decode("utf-8", "replace"),
            errors=streams.read(2, 0, MOST_ERRORS).decode("utf-8", "replace") + outcome["errors"],
            readInput=None if self.is_solution else streams.was_read(),
            steps=self.tracer and self.tracer.steps,
        )
        return {name: value for name, value in outcome.items() if value is not None}

    def perform(self):
        """Returns the outcome, as JSON."""
        world = World(self.job["code"])
        self.streams = Streams("" if self.is_solution else self.job["input"])
        module = ModuleType("solution" if self.is_solution else "__main__")
        module.__file__ = FILE
        sys.modules[module.__name__] = module
        # Given back when the memory runs out, to have some for saying where.
        reserve = bytes(2**23)
        self.began = time.perf_counter()
        try:
            self.call(module, world)
        except BaseException as error:
            sys.settrace(None)
            del reserve
            self.outcome["seconds"] = time.perf_counter() - self.began
            sys.setrecursionlimit(max(1000, sys.getrecursionlimit()))
            if not self.stops:
                self.crash(error)
        sys.settrace(None)
        outcome = self.result()
        self.streams.close()
        world.restore()
        self.space = vars(module)
        return json.dumps(outcome)


def in_process():
    import signal

    with open("job.json", encoding="utf-8") as file:
        job = json.load(file)
    path, leave, open_file = os.path.abspath("outcome.json"), os._exit, open

    def finish(outcome):
        with open_file(path, "w") as file:
            file.write(outcome)
        leave(0)

    run = Run(job, finish)
    if sys.platform == "linux" and job["limits"]["memoryBytes"]:
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if hard == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (job["limits"]["memoryBytes"], hard))
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, run.tick)
        signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    finish(run.perform())


def in_sandbox(job, abandon):
    import shutil
    import signal

    os.mkdir("/tmp/run")
    os.chdir("/tmp/run")
    run = Run(json.loads(job), abandon)
    signal.signal(signal.SIGINT, run.tick)
    outcome = run.perform()
    run.space.clear()
    gc.enable()
    os.chdir("/")
    shutil.rmtree("/tmp/run")
    return outcome
