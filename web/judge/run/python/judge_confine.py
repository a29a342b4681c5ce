"""Stops an edited program before it touches a file, a process or the network, since an edit may run code that its
author had switched off. All is refused but what is listed here. This guards against accidents, and not against a program
that is written to get round it: Python's audit hooks do not promise that."""

import os
import sys
from importlib.machinery import BuiltinImporter, ExtensionFileLoader, PathFinder

# The audit events of a program that only computes, and of importing.
HARMLESS_EVENTS = set(
    """array.__new__ builtins.id builtins.input builtins.input/result code.__new__ compile exec function.__new__
    gc.get_objects import marshal.loads object.__delattr__ object.__getattr__ object.__setattr__ os.listdir sys._getframe
    sys._getframemodulename sys.monitoring.register_callback sys.settrace time.sleep""".split()
)

# A native module may act without an audit event, so only these, which compute, can be loaded.
HARMLESS_MODULES = set(
    """array binascii cmath errno itertools math unicodedata _bisect _blake2 _collections _contextvars _datetime _decimal
    _functools _heapq _json _opcode _operator _queue _random _sha2 _sha512 _statistics _string _struct _tokenize _typing
    _weakref""".split()
)

# Some functions of os, such as mkfifo, have no audit event either. These only look, or use a descriptor that is open.
HARMLESS_CALLS = set(
    """close dup dup2 fspath fstat ftruncate getcwd getpid isatty listdir lseek lstat read register_at_fork stat urandom
    write _exit""".split()
)


def is_harmless(event, values):
    if event not in ("open", "os.truncate"):
        return event in HARMLESS_EVENTS
    if isinstance(values[0], int):
        return True
    return event == "open" and values[1] == "r" and str(values[0]).endswith((".py", ".pyc"))


def confine(leave):
    """`leave` ends the process. An exception would not do, since the program could catch it and go on."""

    class Finder:
        @staticmethod
        def find_spec(name, path=None, target=None):
            spec = BuiltinImporter.find_spec(name, path) or PathFinder.find_spec(name, path)
            is_native = spec and (spec.loader is BuiltinImporter or isinstance(spec.loader, ExtensionFileLoader))
            if is_native and name not in HARMLESS_MODULES:
                leave()

    system = sys.modules[os.name]
    for name, value in list(vars(system).items()):
        if type(value) is type(len) and name not in HARMLESS_CALLS and not name.startswith("_path"):
            for module in (system, os):
                setattr(module, name, lambda *values, **options: leave())
    sys.dont_write_bytecode = True
    sys.meta_path.insert(0, Finder)
    sys.addaudithook(lambda event, values: is_harmless(event, values) or leave())
