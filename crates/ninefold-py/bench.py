"""Times the solving of classic puzzles, beside the command and any peers, in turns."""

import argparse
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import ninefold
import numpy as np

# A peer gets so many puzzles, since some take milliseconds for each.
PEERS_SHARE = 5000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a file with a puzzle on each line")
    parser.add_argument("command", help="the ninefold binary")
    parser.add_argument("--copies", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="MODULE:EXPRESSION",
        help="solves `line`, which has 0 for a blank, or `cells`, its list of numbers",
    )
    options = parser.parse_args()

    lines = [line[:81].replace(".", "0") for line in options.puzzles.read_text().splitlines()]
    many = lines * options.copies
    array = np.frombuffer("".join(many).encode(), np.uint8).reshape(-1, 81) - ord("0")
    wide, few = array.astype(np.int64), lines[:PEERS_SHARE]
    pairs = list(zip(few, array[:PEERS_SHARE].tolist(), strict=False))

    with tempfile.TemporaryDirectory() as folder:
        given, solved = Path(folder, "puzzles.txt"), Path(folder, "solutions.txt")
        given.write_text("\n".join(many) + "\n")

        def command(threads: int) -> None:
            with solved.open("wb") as out:
                arguments = [options.command, "solve", f"--threads={threads}", given]
                subprocess.run(arguments, stdout=out, check=True)

        runners: dict[str, tuple[int, Callable[[], object]]] = {}
        for threads in (1, 2):
            solve_all = partial(ninefold.solve_all, threads=threads)
            runners[f"The command, threads={threads}"] = len(many), partial(command, threads)
            runners[f"uint8 array, threads={threads}"] = len(many), partial(solve_all, array)
            runners[f"int64 array, threads={threads}"] = len(many), partial(solve_all, wide)
        runners["A list of text, threads=1"] = len(few), partial(ninefold.solve_all, few, threads=1)
        for peer in ["ninefold:ninefold.solve(line)", *options.peer]:
            module, expression = peer.split(":", 1)
            names = {module: __import__(module), "pairs": pairs}
            loop = eval(f"lambda: [{expression} for line, cells in pairs]", names)
            runners[expression] = len(pairs), loop

        best = dict.fromkeys(runners, float("inf"))
        for _ in range(options.rounds):
            for name, (count, work) in runners.items():
                best[name] = min(best[name], seconds(work) / count)
    for name, each in best.items():
        print(f"| {name} | {each * 1e6:.2f} µs |")


if __name__ == "__main__":
    main()
