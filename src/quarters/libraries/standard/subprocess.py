"""`subprocess`, whose sound players play through Quarters."""

import subprocess as _subprocess
from typing import Any

from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.shell import carry_out


def Popen(args: Any, *rest: Any, **options: Any) -> Any:
    return _job(args) or _subprocess.Popen(args, *rest, **options)


def run(args: Any, *rest: Any, **options: Any) -> Any:
    process = _job(args)
    if process is None:
        return _subprocess.run(args, *rest, **options)
    try:
        result = _subprocess.CompletedProcess(args, process.wait(options.get("timeout")), b"", b"")
    except _subprocess.TimeoutExpired:
        process.kill()
        raise
    if options.get("check"):
        result.check_returncode()
    return result


def call(args: Any, *rest: Any, **options: Any) -> Any:
    return run(args, *rest, **options).returncode


def check_call(args: Any, *rest: Any, **options: Any) -> Any:
    return call(args, *rest, **options, check=True)


def check_output(args: Any, *rest: Any, **options: Any) -> Any:
    return run(args, *rest, **options, stdout=_subprocess.PIPE, check=True).stdout


def _job(args: Any) -> Any:
    if not isinstance(args, list | tuple):
        return carry_out(str(args))
    return carry_out(str(args[0]) if len(args) == 1 else args)


stand_in_for(_subprocess, globals())
