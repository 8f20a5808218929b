import statistics
import time
from collections.abc import Callable, Iterable, Mapping


def median_ms(contenders: Mapping[str, Callable[[], object]], rounds: int, burst: int = 1) -> dict[str, float]:
    """They take turns, so that a change in the machine's load falls on all alike. The first round only warms up."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, run in contenders.items():
            time.sleep(0.05)  # for the previous contender's threads to stop spinning
            began = time.perf_counter()
            for _ in range(burst):
                run()
            times[name].append((time.perf_counter() - began) * 1000 / burst)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


def print_table(title: str, columns: Iterable[str], rows: Mapping[str, Iterable[float]]) -> None:
    head = [title, *columns]
    print("\n| " + " | ".join(head) + " |\n" + "|---" * len(head) + "|")
    for name, values in rows.items():
        cells = (
            f"{value:,.0f}"
            if value >= 100 or isinstance(value, int)
            else f"{value:.1f}"
            if value >= 2
            else f"{value:.2f}"
            for value in values
        )
        print("| " + " | ".join([name, *cells]) + " |", flush=True)
