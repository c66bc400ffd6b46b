"""A bounded number of jobs in flight, which a stop does not have to wait for."""

import threading
import time
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

GRACE_SECONDS = 2.0  # after a stop, jobs that end within this are still saved


def work_through(
    jobs: Iterable[Job], work: Callable[[Job], Done], save: Callable[[Done], None], workers: int
) -> None:
    """`save` is called for one job at a time. The first exception stops the rest.

    Not a ThreadPoolExecutor: after Ctrl-C, Python would wait minutes for its threads' requests.
    """
    waiting, lock = iter(jobs), threading.Lock()
    stops: list[BaseException] = []
    ended, closed = threading.Event(), threading.Event()
    running = workers

    def take_jobs() -> None:
        nonlocal running
        try:
            while not stops:
                with lock:
                    taken = list(islice(waiting, 1))
                if not taken:
                    break
                done = work(taken[0])
                with lock:
                    if not closed.is_set():
                        save(done)
        except BaseException as error:
            stops.append(error)
        with lock:
            running -= 1
            if stops or not running:
                ended.set()

    threads = [threading.Thread(target=take_jobs, daemon=True) for _ in range(workers)]
    try:
        for thread in threads:
            thread.start()
        while not ended.wait(1):  # on Windows, Ctrl-C does not end an endless wait
            pass
    except KeyboardInterrupt as interrupt:
        stops.append(interrupt)
    deadline = time.monotonic() + GRACE_SECONDS
    for thread in filter(threading.Thread.is_alive, threads):
        thread.join(max(0.0, deadline - time.monotonic()))
    with lock:
        closed.set()
    if stops:
        raise stops[0]
