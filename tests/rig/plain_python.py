"""Small programs that must print on Quarters what they print on plain Python."""

import textwrap

PROGRAMS = {
    "threads end in the order of their sleeps": """
        import threading, time
        def work(name, seconds):
            time.sleep(seconds)
            print(name, threading.current_thread().name)
        threads = [threading.Thread(target=work, args=each, name=each[0].upper())
                   for each in (("slow", 0.4), ("quick", 0.1))]
        for each in threads: each.start()
        print(threading.active_count(), threads[0].is_alive())
        threads[1].join()
        """,
    "a loop that only looks at a flag": """
        import threading, time
        done = stop = False
        def spin():
            while not stop: pass
            print("spun")
        def finish():
            global done
            done = True
        threading.Thread(target=spin).start()
        threading.Timer(0.1, finish).start()
        while not done: pass
        print("done")
        stop = True
        """,
    "locks, conditions, barriers and locals": """
        import threading, time
        lock, total, own = threading.RLock(), 0, threading.local()
        barrier, ready, seen = threading.Barrier(3), threading.Condition(), []
        def work(number):
            global total
            own.number = number
            for _ in range(3):
                with lock, lock:
                    before = total
                    time.sleep(0.001)
                    total = before + 1
            barrier.wait()
            with ready:
                seen.append(own.number)
                ready.notify()
        for number in range(3): threading.Thread(target=work, args=[number]).start()
        with ready: ready.wait_for(lambda: len(seen) == 3)
        print(total, sorted(seen), hasattr(own, "number"))
        print(threading.Semaphore(0).acquire(timeout=0.01))
        """,
    "queues and pools": """
        import queue, time
        from concurrent.futures import ThreadPoolExecutor, as_completed
        line = queue.Queue(1)
        with ThreadPoolExecutor(4) as pool:
            taken = pool.submit(lambda: list(iter(line.get, None)))
            for item in (1, 2, 3, None): line.put(item)
            naps = [pool.submit(lambda s=s: time.sleep(s) or s) for s in (0.4, 0.1)]
            print(taken.result(), [each.result() for each in as_completed(naps)])
            print(repr(pool.submit(lambda: [].pop()).exception()))
        try: queue.SimpleQueue().get(timeout=0.01)
        except queue.Empty: print("empty")
        """,
    "a daemon is dropped, and atexit comes last": """
        import atexit, threading, time
        def daemon():
            try: time.sleep(99)
            finally: print("never")
        threading.Thread(target=daemon, daemon=True).start()
        threading.Timer(0.1, print, ["timer"]).start()
        atexit.register(print, "first in")
        atexit.unregister(atexit.register(lambda: print("never")))
        atexit.register(print, "last in")
        raise SystemExit
        """,
    "os._exit from a timer": """
        import atexit, os, threading, time
        atexit.register(print, "never")
        threading.Timer(0.1, lambda: (print("over", flush=True), os._exit(0))).start()
        time.sleep(9)
        """,
    "asyncio's queues, groups, timeouts and threads": """
        import asyncio, time
        async def feed(line):
            for item in range(3): await line.put(item)
        async def main():
            line = asyncio.Queue(1)
            async with asyncio.TaskGroup() as group:
                group.create_task(feed(line))
                print([await line.get() for _ in range(3)])
            try: await asyncio.wait_for(asyncio.Event().wait(), 0.05)
            except TimeoutError: print("late")
            print(await asyncio.gather(asyncio.to_thread(time.sleep, 0.05), asyncio.sleep(0, 7)))
            naps = [asyncio.create_task(asyncio.sleep(s, s)) for s in (9, 0.01)]
            done, _ = await asyncio.wait(naps, return_when=asyncio.FIRST_COMPLETED)
            print(done.pop().result())
        asyncio.run(main())
        loop = asyncio.new_event_loop()
        loop.call_later(0.01, loop.stop)
        loop.run_forever()
        print(loop.is_running())
        """,
    "what can be pickled, shelved and copied": """
        import collections, copy, datetime, pickle, random, shelve, sqlite3
        things = {"dice": random.Random(4), "kinds": collections.defaultdict(set, a={1}),
                  "day": datetime.date(2020, 1, 2), "ice": frozenset("a"), "kind": datetime.date}
        with shelve.open("shelf") as shelf: shelf["all"] = things
        with shelve.open("shelf") as shelf: shelved = shelf["all"]
        for back in (*(pickle.loads(pickle.dumps(things, p)) for p in (0, 2, 5)),
                     copy.deepcopy(things), shelved):
            print(back["dice"].random(), back["kinds"]["b"], back["day"], back["ice"], back["kind"])
        print(sqlite3.connect(":memory:").execute(
            "select ?, ?", (things["day"], datetime.datetime(2020, 1, 2, 3))).fetchall())
        """,
    "files that are run and loaded again": """
        import importlib, importlib.util, runpy
        open("level.py", "w").write("print(__name__); SIZE = 3")
        print(runpy.run_path("level.py")["SIZE"])
        print(runpy.run_module("level", run_name="__main__")["SIZE"])
        import level
        open("level.py", "w").write("SIZE = 4444")
        print(importlib.reload(level).SIZE, importlib.util.find_spec("no_such") is None)
        spec = importlib.util.spec_from_file_location("other", "level.py")
        spec.loader.exec_module(other := importlib.util.module_from_spec(spec))
        print(other.SIZE)
        """,
    "a child Python": """
        import os, subprocess, sys
        open("child.py", "w").write(
            "import os, sys; print(input(), sys.argv[1:], os.getenv('LEVEL'), __name__); exit(3)")
        done = subprocess.run([sys.executable, "child.py", "a b"], input="hi\\n", text=True,
                              capture_output=True, env={**os.environ, "LEVEL": "2"})
        print(done.returncode, done.stdout, sys.argv[1:], os.getenv("LEVEL"))
        open("bad.py", "w").write("1 / 0")
        done = subprocess.run([sys.executable, "bad.py"], stderr=subprocess.PIPE)
        print(done.returncode, b"ZeroDivisionError" in done.stderr)
        """,
}  # fmt: skip
PROGRAMS = {name: textwrap.dedent(source) for name, source in PROGRAMS.items()}
