"""The harness's entry points: one for a process, and one for the page's sandbox."""

import gc
import json
import os
import signal
import sys

from judge_harness import Run

TICK_SECONDS = 0.02


def in_process():
    with open("job.json", encoding="utf-8") as file:
        job = json.load(file)
    path, leave, open_file = os.path.abspath("result.json"), os._exit, open

    def finish(job_result):
        with open_file(path, "w") as file:
            file.write(job_result)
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

    os.mkdir("/tmp/run")
    os.chdir("/tmp/run")
    run = Run(json.loads(job), abandon)
    signal.signal(signal.SIGINT, run.tick)
    job_result = run.perform()
    run.space.clear()
    gc.enable()
    os.chdir("/")
    shutil.rmtree("/tmp/run")
    return job_result
