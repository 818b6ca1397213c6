#!/usr/bin/env python3
"""What drawing costs in the deeper forests: a bot plays each for a while at 80x24, in each look."""

import statistics
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from ptyprobe import Terminal

SEEDS = (201, 202, 203)
SECONDS = 25


def cost(command: str) -> tuple[float, float]:
    """Bytes and milliseconds of CPU a second, once the first frame is out."""
    term = Terminal(command, 24)
    term.run(1)
    cpu, sent = term.usage()[0], len(term.received)
    term.run(SECONDS)
    result = (len(term.received) - sent) / SECONDS, (term.usage()[0] - cpu) * 1000 / SECONDS
    term.hang_up()
    return result


def grow(folder: Path, seed: int, depth: int) -> Path:
    path = folder / f"{seed}-{depth}"
    command = ["./wolfwood", "generate", f"--seed={seed}", f"--depth={depth}"]
    path.write_bytes(subprocess.check_output(command))
    return path


def main() -> None:
    print("depth  rich bytes/s  lean bytes/s  rich CPU ms/s")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(2 * len(SEEDS)) as pool:
        for depth in range(1, 10, 2):
            games = [f"./wolfwood {grow(Path(folder), seed, depth)} --seed {seed} --bot careful"
                     for seed in SEEDS]
            runs = [pool.map(cost, [f"{game} --look {look}" for game in games])
                    for look in ("rich", "lean")]
            rich, lean = ([statistics.mean(figures) for figures in zip(*run)] for run in runs)
            print(f"{depth:5}{rich[0]:14.0f}{lean[0]:14.0f}{rich[1]:15.1f}", flush=True)


if __name__ == "__main__":
    main()
