"""Times odds in DiceCore and in icepool, one after the other, and prints a Markdown table.

Run it with a Python that has requirements.txt installed. Name rows to time only those.
"""

import argparse
import json
import multiprocessing
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from icepool import Die, d

from rules import OMITTED, RULES

TIMEOUT_SECONDS = 120


def exploding(count: int, sides: int, faces: list[int], first: Die | None = None) -> Die:
    """One of `count` dice that explode on `faces`. `first` is its first face, if rerolled."""
    depth = 1
    while count * (len(faces) / sides) ** (depth + 1) > OMITTED:
        depth += 1
    if first is None:
        return d(sides).explode(faces, depth=depth)
    rest = d(sides).explode(faces, depth=depth - 1)
    return first.map(lambda face: face + rest if face in faces else face)


ROWS: dict[str, Callable[[], Die]] = {
    "100d6": lambda: 100 @ d(6),
    "100d100": lambda: 100 @ d(100),
    "1000d6": lambda: 1000 @ d(6),
    "20d20k10": lambda: d(20).highest(20, 10),
    "100d20k10": lambda: d(20).highest(100, 10),
    "100d100k50": lambda: d(100).highest(100, 50),
    "10d10!": lambda: 10 @ exploding(10, 10, [10]),
    "10d10!k5": lambda: exploding(10, 10, [10]).highest(10, 5),
    "100d20!x3,5Rk10": lambda: exploding(100, 20, [3, 5, 20], d(20).reroll(depth=1)).highest(
        100, 10
    ),
    **RULES,
}
CASES = {
    case.get("name"): case
    for file in ("mechanics.jsonl", "numbers.jsonl")
    for case in map(
        json.loads, (Path(__file__).parents[2] / "testdata" / file).read_bytes().splitlines()
    )
}


def compute(row: str) -> float:
    # icepool recurses once for each die of a sum.
    sys.setrecursionlimit(10_000)
    start = time.perf_counter()
    die = ROWS[row]()
    seconds = time.perf_counter() - start
    found = {str(value): die.probability(value) for value in die.outcomes()}
    outcomes = CASES[row]["outcomes"] if row in RULES else []
    if any(abs(found.get(str(value), 0) - chance) > 1e-12 for value, chance in outcomes):
        raise ValueError(f"rules.py does not give the odds of {row}")
    return seconds


def icepool_seconds(row: str) -> float | None:
    """The best of up to ten runs, or None if one is stopped."""
    times: list[float] = []
    while len(times) < 10 and sum(times) < 3:
        # icepool caches, so each run has a new process.
        with multiprocessing.Pool(1) as pool:
            try:
                times.append(pool.apply_async(compute, (row,)).get(TIMEOUT_SECONDS))
            except multiprocessing.TimeoutError:
                return None
    return min(times)


def dicecore_seconds(row: str) -> float:
    """Criterion's median."""
    bench = ["cargo", "bench", "--quiet", "--package", "dice-benches", "--bench", "odds", "--"]
    options = ["--exact", f"{'rules' if row in RULES else 'odds'}/{row}", "--output-format=bencher"]
    options += ["--warm-up-time=0.5", "--measurement-time=1"]
    output = subprocess.check_output(bench + options, cwd=Path(__file__).parent, text=True)
    found = re.search(r"bench:\s*([\d,]+) ns/iter", output)
    if found is None:
        raise SystemExit(f"benches/odds.rs did not time {row}:\n{output}")
    return int(found[1].replace(",", "")) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"one of {'; '.join(ROWS)}")
    rows: list[str] = parser.parse_args().rows or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}")

    print("| Odds | DiceCore, ms | icepool, ms | Times faster |\n| --- | --- | --- | --- |")
    for row in rows:
        ours, theirs = dicecore_seconds(row), icepool_seconds(row)
        over, theirs = ("over ", TIMEOUT_SECONDS) if theirs is None else ("", theirs)
        figures = f"{ours * 1e3:.4f} | {over}{theirs * 1e3:,.1f} | {over}{theirs / ours:,.0f}"
        print(f"| {row if row in RULES else f'`{row}`'} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
