"""The harness's entry points: one for a process, and one for the page's sandbox."""

import gc
import json
import os
import signal
import sys

from judge_harness import Run

TICK_SECONDS = 0.02
REFUSED = {"ending": "crash", "status": 1, "output": "", "errors": "", "seconds": 0}


def in_process():
    with open("job.json", encoding="utf-8") as file:
        job = json.load(file)
    result_file, leave = open("result.json", "w"), os._exit

    def finish(job_result):
        result_file.write(job_result)
        result_file.flush()
        leave(0)

    def confine_edited():
        from judge_confine import confine

        confine(lambda: finish(json.dumps(REFUSED)))

    run = Run(job, finish, confine_edited if job["isEdited"] else None)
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
