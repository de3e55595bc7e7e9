import os
import socket

import psutil
import pytest

from quarters.core.messages import InputError
from quarters.parallel import JobTimeoutError, WorkerLostError, cluster, open_executor
from rig import eventually
from rig.cluster import Cluster


def held_up_once(mark):
    """An expression that leaves its process's number in a file and sleeps, the first time only."""
    return (
        f"(lambda mark, os, time: 'again' if mark.exists() else "
        f"(mark.write_text(str(os.getpid())), time.sleep(600)))"
        f"(__import__('pathlib').Path({str(mark)!r}), __import__('os'), __import__('time'))"
    )


def process_in(mark):
    return psutil.Process(int(eventually(lambda: mark.exists() and mark.read_text())))


def test_jobs_run_in_another_process_whatever_they_print_or_raise(tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with open_executor(1) as executor:
        worker = executor.submit(os.getpid).result()
        assert worker != os.getpid()
        assert executor.submit(os.write, 1, b"noise").result() == 5
        with pytest.raises(ZeroDivisionError):
            executor.submit(divmod, 1, 0).result()
        with pytest.raises(RuntimeError, match="SystemExit"):
            executor.submit(exec, "raise SystemExit").result()
        assert list(executor.map(pow, [2, 3], [5, 2])) == [32, 9]
    assert not psutil.pid_exists(worker)


def test_the_job_of_a_killed_worker_runs_again(tmp_path):
    with open_executor(1) as executor:
        job = executor.submit(eval, held_up_once(tmp_path / "mark"))
        process_in(tmp_path / "mark").kill()
        assert job.result() == "again"


def test_a_job_that_kills_every_process_fails_alone():
    with open_executor(1) as executor:
        killer, other = executor.submit(os._exit, 1), executor.submit(abs, -3)
        assert isinstance(killer.exception(), WorkerLostError)
        assert other.result() == 3


def test_a_loop_inside_c_is_ended_at_the_limit():
    with open_executor(1, limit=1) as executor, pytest.raises(JobTimeoutError):
        executor.submit(sum, range(10**15)).result()


def test_ctrl_c_does_not_wait_for_the_jobs(tmp_path):
    with pytest.raises(KeyboardInterrupt), open_executor(1) as executor:
        job = executor.submit(eval, held_up_once(tmp_path / "mark"))
        worker = process_in(tmp_path / "mark")
        raise KeyboardInterrupt
    assert isinstance(job.exception(), WorkerLostError)
    assert not worker.is_running()


@pytest.mark.slow
def test_a_cluster_outlives_a_worker(tmp_path, monkeypatch):
    with Cluster(tmp_path) as dask:
        with monkeypatch.context() as patch, pytest.raises(InputError, match="has no workers"):
            patch.setattr(cluster, "PATIENCE", 3)
            open_executor(cluster=dask.address)
        first = dask.add_worker()
        for command in (dask.scheduler, first):
            sockets = psutil.Process(command.process.pid).net_connections()
            assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        with open_executor(cluster=dask.address) as executor:
            job = executor.submit(eval, held_up_once(tmp_path / "mark"))
            child = process_in(tmp_path / "mark")
            first.process.kill()
            child.kill()
            dask.add_worker()
            assert job.result() == "again"
            with pytest.raises(ZeroDivisionError):
                executor.submit(divmod, 1, 0).result()


def test_a_missing_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{deaf.getsockname()[1]}", "nonsense://127.0.0.1"):
            with pytest.raises(InputError, match=f'No Dask scheduler answers at "{address}"'):
                open_executor(cluster=address)
