"""How the benchmarks take turns, and how they print their figures."""

from collections.abc import Callable, Mapping
from typing import TypeVar

Result = TypeVar("Result")


def interleaved(rounds: int, runs: Mapping[str, Callable[[], Result]]) -> dict[str, list[Result]]:
    """Run each in turn, so that a change in the machine's load falls on all of them alike."""
    results: dict[str, list[Result]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            results[name].append(run())
    return results


def show(label: str, figure: str) -> None:
    print(f"  {label:<58}{figure:>14}", flush=True)


def judge(label: str, figure: str, target: str, *, met: bool) -> bool:
    print(f"  {label:<58}{figure:>14}   {'ok' if met else 'MISSED'}: {target}", flush=True)
    return met


def judge_ratio(label: str, ratio: float, limit: float) -> bool:
    return judge(label, f"{ratio:.2f}×", f"≤ {limit:.2f}×", met=ratio <= limit)
