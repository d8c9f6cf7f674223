"""A tool that reads source: its request is JSON on stdin, and its reply JSON on stdout."""

import gc
import json
import os
import sys
import warnings
from collections.abc import Callable
from typing import Any

from warm import fork_for_each_run


def serve_json(answer: Callable[[dict[str, Any]], object]) -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    fork_for_each_run()
    gc.disable()
    reply = json.dumps(answer(json.load(sys.stdin)), ensure_ascii=False)
    sys.stdout.buffer.write(reply.encode(errors="replace"))
    sys.stdout.flush()
    os._exit(0)
