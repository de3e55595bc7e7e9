"""`subprocess`. Sound players play through Quarters, and Python files run on it."""

import subprocess as _subprocess
from typing import Any

from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.shell import carry_out


def Popen(args: Any, *rest: Any, **options: Any) -> Any:
    return _emulated(args, options) or _subprocess.Popen(args, *rest, **options)


def run(args: Any, *rest: Any, **options: Any) -> Any:
    pipes = ["stdout", "stderr"] * bool(options.get("capture_output"))
    pipes += ["stdin"] * (options.get("input") is not None)
    process = _emulated(args, {**options, **dict.fromkeys(pipes, _subprocess.PIPE)})
    if process is None:
        return _subprocess.run(args, *rest, **options)
    try:
        output = process.communicate(options.get("input"), options.get("timeout"))
    except _subprocess.TimeoutExpired:
        process.kill()
        raise
    result = _subprocess.CompletedProcess(args, process.returncode, *output)
    if options.get("check"):
        result.check_returncode()
    return result


def call(args: Any, *rest: Any, **options: Any) -> Any:
    return run(args, *rest, **options).returncode


def check_call(args: Any, *rest: Any, **options: Any) -> Any:
    return call(args, *rest, **options, check=True)


def check_output(args: Any, *rest: Any, **options: Any) -> Any:
    return run(args, *rest, **options, stdout=_subprocess.PIPE, check=True).stdout


def _emulated(args: Any, options: dict[str, Any]) -> Any:
    if not isinstance(args, list | tuple):
        return carry_out(str(args), **options)
    return carry_out(str(args[0]) if len(args) == 1 else args, **options)


stand_in_for(_subprocess, globals())
