"""The harness on the command line, as the process of kept.ts. Each job runs in a forked copy of this process, which has
loaded the harness and has run no program, so every run starts quickly and afresh."""

import json
import os
import shutil
import signal
import sys
from contextlib import suppress

from judge_confine import confine
from judge_harness import Run, compiled

# Windows cannot fork, so there this process does one job itself, and is then spent.
CAN_FORK = hasattr(os, "fork")
TICK_SECONDS = 0.02
REFUSED = {"ending": "crash", "status": 1, "output": "", "errors": "", "seconds": 0}
# The exit status of a copy that has given its reply.
REPLIED = 113


def limit_memory(most):
    if sys.platform == "linux" and most:
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if hard == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))


def perform_and_exit(job, folder):
    os.chdir(folder)
    replies, leave, own_id, to_json = open(os.dup(1), "w"), os._exit, os.getpid(), json.JSONEncoder().encode
    # These two streams carry the requests and the replies, so the program must not reach them.
    for number in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)

    def finish(job_result):
        # A program that forks comes here more than once.
        if os.getpid() == own_id:
            replies.write("\n@reply " + to_json({**job_result, "spent": not CAN_FORK}) + "\n")
            replies.flush()
        leave(REPLIED)

    run = Run(job, finish, (lambda: confine(lambda: finish(REFUSED))) if job["isEdited"] else None)
    limit_memory(job["limits"]["memoryBytes"])
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, run.tick)
        signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    finish(run.perform())


def end_leftovers():
    """Ends any process that the program has started, since all of those are in the group that this one leads."""
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    with suppress(OSError):
        os.killpg(os.getpid(), signal.SIGUSR1)
    signal.signal(signal.SIGUSR1, signal.SIG_DFL)


def serve():
    for count, request in enumerate(sys.stdin.buffer):
        job = json.loads(request)
        folder = os.path.join(os.path.dirname(__file__), f"run-{os.getpid()}-{count}")
        os.mkdir(folder)
        # Compiling here serves every run of the same code. The copy meets any error again, and reports it.
        with suppress(Exception):
            compiled(job["code"])
        copy = os.fork() if CAN_FORK else 0
        if copy == 0:
            perform_and_exit(job, folder)
        status = os.waitpid(copy, 0)[1]
        end_leftovers()
        if os.WIFSIGNALED(status):
            print("\n@died", signal.Signals(os.WTERMSIG(status)).name, flush=True)
        elif os.WEXITSTATUS(status) != REPLIED:
            print("\n@died", os.WEXITSTATUS(status), flush=True)
        shutil.rmtree(folder, ignore_errors=True)


serve()
