"""Standard streams as real files, so that every way of reading and writing them works."""

import builtins
import errno
import gc
import io
import os
import re
import sys

from judge_program import FILE

MOST_ERRORS = 2**16
STREAMS = ["stdin", "stdout", "stderr"]
# The same paths as in streams.ts.
STREAM_PATH = re.compile(r"(?:\.{0,2}/)*(?:dev/(stdin|stdout|stderr)|(?:dev|proc/self)/fd/([012]))")


def need_judges_file(path, frame):
    """As on a judge, the program finds none of the learner's own files, wherever on this machine they are."""
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("genericpath", "pathlib"):
        frame = frame.f_back
    if frame and frame.f_code.co_filename == FILE and not isinstance(path, int):
        path = os.fsdecode(path)
        if not (os.path.abspath(path) + os.sep).startswith((os.getcwd() + os.sep, "/dev/")):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", path)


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
