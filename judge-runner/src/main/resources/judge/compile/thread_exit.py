"""Runs a problem's tool so that sys.exit on any of its threads ends it with that status."""
import gc
import io
import os
import runpy
import sys
import threading


def exit_with_thread(failure):
    # type: (threading.ExceptHookArgs) -> None
    if not isinstance(failure.exc_value, SystemExit):
        report(failure)
        return
    status = failure.exc_value.code
    if status is None or status == 0:
        return
    if not isinstance(status, int):
        sys.stderr.write("%s\n" % status)
        status = 1
    for stream in gc.get_objects():
        try:
            if isinstance(stream, io.IOBase):
                stream.flush()
        except (OSError, ValueError):
            continue
    os._exit(status)


report = getattr(threading, "excepthook", None)
threading.excepthook = exit_with_thread
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
