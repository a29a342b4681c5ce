"""The interpreter's state apart from its streams: its platform, its built-ins and its modules."""

import atexit
import builtins
import os
import sys
from functools import partial
from types import ModuleType

from judge_program import FILE, IN_BROWSER
from judge_rewrite import COUNT, count_of
from judge_streams import need_judges_file

# Room for a call on each cell of the largest box. Endless recursion then ends as that, and not as runaway memory.
MOST_DEPTH = 1_100_000


def quick_print(first="", /, *rest, sep=" ", end="\n", file=None, flush=False, slow_print=print):
    """Pyodide's own print calls into JavaScript twice, which would fail a program that prints cell by cell."""
    if rest or file or flush or type(first) is not str or end is None:
        slow_print(first, *rest, sep=sep, end=end, file=file, flush=flush)
    else:
        sys.stdout.write(first + end)


def judges_stat(real_stat, path, *rest, **options):
    """`os.path.exists` and pathlib ask this, so a file that cannot be opened is not said to exist."""
    need_judges_file(path, sys._getframe(1))
    return real_stat(path, *rest, **options)


def for_program(name, value):
    """A module's attribute that has this value for the program alone, since the library needs the true one."""
    return property(
        lambda module: value if sys._getframe(1).f_code.co_filename == FILE else vars(module)[name],
        lambda module, new: vars(module).update({name: new}),
    )


class LinuxOs(ModuleType):
    name = for_program("name", "posix")
    linesep = for_program("linesep", "\n")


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
        sys.argv = [FILE]
        setattr(builtins, COUNT, count_of)
        # Programs ask for their author's user name, or for a variable of theirs, to choose a file of their own.
        os.environ = {"ONLINE_JUDGE": "1"}
        # Before Python 3.11, pathlib keeps this in a class, where a plain function would become a method.
        os.stat = partial(judges_stat, os.stat)
        # Programs ask for the platform to choose between standard input and a file of their own.
        os.__class__ = LinuxOs
        if "platform" in source:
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
        if globals and globals.get("__file__") == FILE:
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
