"""Standard streams as real files, so that every way of reading and writing them works, and the interpreter's other state."""

import atexit
import builtins
import errno
import gc
import io
import os
import re
import sys
from functools import partial

from judge_program import FILE, IN_BROWSER
from judge_rewrite import COUNT, count_of

MOST_ERRORS = 2**16
# Room for a call on each cell of the largest box. Endless recursion then ends as that, and not as runaway memory.
MOST_DEPTH = 1_100_000
STREAMS = ["stdin", "stdout", "stderr"]
# The same paths as in streams.ts.
STREAM_PATH = re.compile(r"(?:\.{0,2}/)*(?:dev/(stdin|stdout|stderr)|(?:dev|proc/self)/fd/([012]))")


def quick_print(first="", /, *rest, sep=" ", end="\n", file=None, flush=False, slow_print=print):
    """Pyodide's own print calls into JavaScript twice, which would fail a program that prints cell by cell."""
    if rest or file or flush or type(first) is not str or end is None:
        slow_print(first, *rest, sep=sep, end=end, file=file, flush=flush)
    else:
        sys.stdout.write(first + end)


def need_judges_file(path, frame):
    """As on a judge, the program finds none of the learner's own files, wherever on this machine they are."""
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("genericpath", "pathlib"):
        frame = frame.f_back
    if frame and frame.f_code.co_filename == FILE and not isinstance(path, int):
        path = os.fsdecode(path)
        if not (os.path.abspath(path) + os.sep).startswith((os.getcwd() + os.sep, "/dev/")):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", path)


def judges_stat(real_stat, path, *rest, **options):
    """`os.path.exists` and pathlib ask this, so a file that cannot be opened is not said to exist."""
    need_judges_file(path, sys._getframe(1))
    return real_stat(path, *rest, **options)


class Streams:
    def __init__(self, text):
        with io.open("lattice-stdin", "w", encoding="utf-8", newline="") as file:
            file.write(text)
        self.was_empty = not text
        self.saved = [os.dup(number) for number in range(3)]
        self.own = []
        binary = getattr(os, "O_BINARY", 0)
        writing = os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
        for number, name in enumerate(STREAMS):
            self.own.append(os.open(f"lattice-{name}", binary | (writing if number else os.O_RDONLY)))
            os.dup2(self.own[number], number)
        self.opened = []
        # From here on, the collector lists only what the program makes.
        gc.freeze()
        sys.stdin = sys.__stdin__ = self.open(0)
        sys.stdout = sys.__stdout__ = self.open(1, "w")
        sys.stderr = sys.__stderr__ = self.open(2, "w")
        builtins.open = self.open

    def open(self, file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True, opener=None):
        if not isinstance(file, int):
            stream = STREAM_PATH.fullmatch(os.fsdecode(file))
            if stream:
                file = STREAMS.index(stream[1]) if stream[1] else int(stream[2])
            elif "r" in mode:
                need_judges_file(file, sys._getframe(1))
        if file not in (0, 1, 2):
            return io.open(file, mode, buffering, encoding, errors, newline, closefd, opener)
        if "b" not in mode:
            encoding, newline = encoding or "utf-8", "\n"
        self.opened.append(io.open(file, mode, buffering, encoding, errors, newline, closefd=False))
        return self.opened[-1]

    def flush(self):
        for file in [sys.stdout, *self.opened]:
            try:
                file.flush()
            except Exception:
                pass  # The program has closed it, or put something else there.

    def gather(self):
        """Finds the files that the program has made by other routes, such as os.fdopen. Python flushes all at its exit."""
        kind = io.IOBase.__base__
        self.opened += [one for one in gc.get_objects() if issubclass(type(one), kind)]
        gc.unfreeze()

    def size(self, number):
        return os.fstat(self.own[number]).st_size

    def cut(self, number, size):
        if self.size(number) > size:
            os.ftruncate(self.own[number], size)

    def read(self, number, start, most):
        os.lseek(self.own[number], start, os.SEEK_SET)
        return os.read(self.own[number], max(0, min(most, self.size(number) - start)))

    def was_read(self):
        return self.was_empty or os.lseek(self.own[0], 0, os.SEEK_CUR) > 0

    def close(self):
        for file in self.opened:
            try:
                file.close()
            except Exception:
                pass  # The program has detached it.
        for number in range(3):
            os.dup2(self.saved[number], number)
            os.close(self.saved[number])
            os.close(self.own[number])


class World:
    """Makes the interpreter look like a judge's, and afterwards undoes that and what the program did to it."""

    def __init__(self, source):
        self.before = {}
        self.at_exit = []
        self.modules = dict(sys.modules)
        self.path = list(sys.path)
        self.depth = sys.getrecursionlimit()
        for module in (sys, builtins, os, atexit):
            self.remember(module)
        self.real_import = builtins.__import__
        builtins.__import__ = self.import_module
        builtins.exit = builtins.quit = os._exit = sys.exit
        atexit.register = lambda function, *values: self.at_exit.append((function, values)) or function
        if IN_BROWSER:
            builtins.print = quick_print
        set_limit = sys.setrecursionlimit
        sys.setrecursionlimit = lambda depth: set_limit(min(depth, MOST_DEPTH))
        sys.maxsize = 2**63 - 1
        sys.argv = ["program.py"]
        setattr(builtins, COUNT, count_of)
        # Programs ask for their author's user name, or for a variable of theirs, to choose a file of their own.
        os.environ = {"ONLINE_JUDGE": "1"}
        # Before Python 3.11, pathlib keeps this in a class, where a plain function would become a method.
        os.stat = partial(judges_stat, os.stat)
        if "platform" in source:
            # Programs ask for the platform to choose between standard input and a file of their own.
            import platform

            self.remember(platform)
            platform.system = lambda: "Linux"
            sys.platform = "linux"
        if "threading" in source:
            # A thread is how learners get a deeper stack. The browser has none, and signals reach only the first.
            import threading

            self.remember(threading)
            threading.stack_size = lambda size=0: 0
            same = {"start": lambda thread: thread.run(), "join": lambda thread, timeout=None: None}
            threading.Thread = type("Thread", (threading.Thread,), same)

    def remember(self, module):
        self.before.setdefault(module, dict(vars(module)))

    def import_module(self, name, globals=None, *rest, **named):
        module = self.real_import(name, globals, *rest, **named)
        if globals and globals.get("__file__") == "program.py":
            if name.partition(".")[0] in ("js", "pyodide", "pyodide_js"):
                raise ModuleNotFoundError(name=name)
            self.remember(module)
        return module

    def restore(self):
        for module, before in self.before.items():
            space = vars(module)
            # A package gains its submodules as they are imported, and they stay imported.
            for name in [name for name in space if name not in before and type(space[name]) is not type(sys)]:
                del space[name]
            space.update(before)
        sys.modules.pop("solution", None)
        sys.modules["__main__"] = self.modules["__main__"]
        sys.path[:] = self.path
        sys.setrecursionlimit(self.depth)
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
