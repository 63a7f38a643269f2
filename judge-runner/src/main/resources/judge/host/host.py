"""The host for Python; Host.java describes the protocol.

It compiles the script and imports the standard modules that the script names. Each request is
then served by a fork, which runs the script as __main__.
"""
import sys

# The script's own folder joins the path only after the host's imports, which it must not hide.
HAS_OWN_FOLDER = not (sys.flags.isolated or getattr(sys.flags, "safe_path", False))
if HAS_OWN_FOLDER:
    del sys.path[0]

import atexit
import ctypes
import gc
import opcode
import os
import struct
from types import CodeType, FunctionType

REQUESTS, REPLIES = 3, 4
EXITED, CRASHED, FLOODED, LEFT_RUNNING = range(4)
PR_SET_CHILD_SUBREAPER = 36
# The flags of a generator's code, a coroutine's and an asynchronous generator's.
PAUSES = 0x20 | 0x80 | 0x200
IS_CPYTHON = sys.implementation.name == "cpython"

# Importing these has no effect that a script could miss. A fork seeds random anew.
PRELOADED = """argparse array bisect cmath collections copy dataclasses datetime decimal enum
fractions functools heapq io itertools json math operator queue random re statistics string
threading time typing""".split()


def receive(size):
    data = b""
    while len(data) < size:
        more = os.read(REQUESTS, size - len(data))
        if not more:
            os._exit(0)
        data += more
    return data


def take(stream, size):
    data = os.pread(stream, size, 0)
    if size:
        os.ftruncate(stream, 0)
        os.lseek(stream, 0, os.SEEK_SET)
    return data


def has_children():
    try:
        os.waitpid(-1, os.WNOHANG)
        return True
    except ChildProcessError:
        return False


def reply(status, seconds, peak, max_output):
    output = os.lseek(1, 0, os.SEEK_END)
    errors = os.lseek(2, 0, os.SEEK_END)
    signal = status & 0x7F
    exit_status = status >> 8
    flooded = output + errors > max_output
    printed, complained = (b"", b"") if flooded else (take(1, output), take(2, errors))
    if flooded:
        ending = FLOODED
    elif has_children():
        ending = LEFT_RUNNING
    elif signal or (exit_status == 1 and b"Traceback (most recent call last)" in complained):
        ending = CRASHED
    else:
        ending = EXITED
    fields = ending, exit_status, signal, int(seconds * 1e6), peak, len(printed), len(complained)
    os.write(REPLIES, struct.pack(">7I", *fields) + printed + complained)


def open_streams():
    """Puts files in memory in place of the standard streams."""
    # A process that the script leaves behind becomes the host's child, and so is noticed.
    libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    for stream in range(3):
        file = libc.memfd_create(b"stream", 0)
        os.dup2(file, stream)
        os.close(file)


def preload(code):
    """Imports what the script names, unless a module of the user's has the same name."""
    standard = os.path.dirname(os.__file__)
    users = [folder for folder in sys.path if not folder.startswith(os.path.dirname(standard))]
    hidden = any(
        os.path.exists(os.path.join(folder, name + ending))
        for folder in users
        for name in PRELOADED
        for ending in ("", ".py")
    )
    for name in PRELOADED:
        if name in code.co_names and not hidden:
            __import__(name)


def uses_sets(code):
    """Whether the hash seed, which all forks share, may bear on what the script does."""
    builds = {opcode.opmap["BUILD_SET"], opcode.opmap["SET_ADD"]}
    return (
        not builds.isdisjoint(code.co_code[::2])
        or not {"set", "frozenset", "hash", "keys"}.isdisjoint(code.co_names)
        or any(
            isinstance(constant, frozenset) or (hasattr(constant, "co_code") and uses_sets(constant))
            for constant in code.co_consts
        )
    )


def may_print_late(code: CodeType) -> bool:
    """Whether it can make what prints when freed: a finalizer, a file or a paused function."""
    names = {"__del__", "open", "fdopen", "io", "_io", "ctypes", "exec", "eval", "__import__"}
    return (
        not names.isdisjoint(code.co_names + code.co_consts)
        or bool(code.co_flags & PAUSES and code.co_name != "<genexpr>")
        or any(type(one) is CodeType and may_print_late(one) for one in code.co_consts)
    )


def serve(order_sensitive):
    """Returns only in a fork, with its arguments."""
    reply(order_sensitive << 8, 0, 0, 0)
    while True:
        argument_size, input_size, max_output = struct.unpack(">3I", receive(12))
        request = receive(argument_size + input_size)
        arguments = os.fsdecode(request[:argument_size]).split("\0")[:-1]
        os.pwrite(0, request[argument_size:], 0)
        os.ftruncate(0, input_size)
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            return arguments
        _, status, usage = os.wait4(child, 0)
        reply(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, max_output)


def run(code: CodeType, names: dict, order_sensitive: bool) -> None:
    """Runs the script in each fork's __main__, and leaves all but a plain ending to the interpreter.

    All that can be is done before the forks, since each must copy the pages that it touches.
    """
    streams = [sys.stdin, sys.stdout, sys.stderr]
    succeeded = False
    real_exit = sys.exit
    prints_late = may_print_late(code)

    def exit_unless_tuple(status: object = None) -> None:
        # Catching the exit, as below, would unpack a tuple and so change the status.
        if isinstance(status, tuple):
            os.abort()
        real_exit(status)

    def is_freed_silently(thing: object) -> bool:
        return type(thing).__module__ == "_io" and (thing.closed or not thing.writable())

    def exit_quickly() -> None:
        """Skips the freeing of every object, which is slow, where none can print as it goes."""
        plain = not prints_late and len(sys.modules) == module_count
        made = [] if plain else gc.get_objects()
        finalized = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
        try:
            if (
                succeeded
                and streams == [sys.stdin, sys.stdout, sys.stderr]
                and all(is_freed_silently(one) for one in made if type(one) in finalized)
            ):
                sys.stdout.flush()
                sys.stderr.flush()
                (os._exit if plain else exit_process)(0)
        except (AttributeError, OSError, ValueError):
            pass  # The interpreter knows what a broken stream means for the status.
        streams.clear()
        gc.unfreeze()

    may_hurry = IS_CPYTHON and not sys.flags.dev_mode
    if may_hurry:
        # The first to be registered runs last, after the script's threads and handlers.
        atexit.register(exit_quickly)
    sys.exit = exit_unless_tuple
    for name in [name for name in names if not name.startswith("__")]:
        del names[name]
    names.update(__doc__=None, __file__=script)
    if IS_CPYTHON:
        # The collector then leaves the host's objects alone.
        gc.freeze()
    sys.argv = [script] + serve(order_sensitive)
    module_count = len(sys.modules)
    try:
        exec(code, names)
        succeeded = True
    except SystemExit as request:
        # 0.0 equals 0, but exits with 1.
        succeeded = request.code is None or (type(request.code) is int and request.code == 0)
        raise
    if may_hurry and "threading" not in sys.modules and atexit._ncallbacks() == 1:
        exit_quickly()


script = sys.argv[1]
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec", dont_inherit=True)
libc = ctypes.CDLL(None)
exit_process = libc.exit
open_streams()
if HAS_OWN_FOLDER:
    sys.path.insert(0, os.path.dirname(os.path.realpath(script)))
preload(code)
modules = [name for name in os.listdir(os.path.dirname(script)) if name.endswith(".py")]
# The script takes over this module's names, so the host and its functions go on with a copy of them.
# A function that kept the old ones would keep the script's objects alive through the shutdown.
host = dict(globals())
host.update({k: FunctionType(v.__code__, host) for k, v in host.items() if type(v) is FunctionType})
host["run"](code, globals(), uses_sets(code) or len(modules) > 1)
