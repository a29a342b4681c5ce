"""The harness in the page's sandbox, where one interpreter does every job."""

import gc
import json
import os
import shutil
import signal

from judge_harness import Run


def perform(job, abandon):
    os.mkdir("/tmp/run")
    os.chdir("/tmp/run")
    run = Run(json.loads(job), lambda job_result: abandon(json.dumps(job_result)))
    signal.signal(signal.SIGINT, run.tick)
    job_result = run.perform()
    run.space.clear()
    gc.enable()
    os.chdir("/")
    shutil.rmtree("/tmp/run")
    return json.dumps(job_result)
