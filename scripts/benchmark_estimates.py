#!/usr/bin/env python3
"""Solves random games, and compares the size of their tables with what `solve --estimate` said.

It is the row `estimates` of scripts/benchmark. Usage: benchmark_estimates.py PROGRAM SCRATCH_FOLDER GAMES
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

# From 20 to 36 points. A slash ends a rank.
BOARDS = [
    *("/".join(["." * files] * ranks) for files, ranks in [(4, 5), (4, 6), (6, 4), (5, 5), (5, 6), (6, 6)]),
    " .../...../...../...../ ...",
    " .../ .../...../...../...../ .../ ...",
    "  ../  ../....../....../  ../  ..",
    "  ../ ..../....../....../ ..../  ..",
    "   ./  .../ ...../......./ ...../  .../   .",
    "  .../......./......./......./  ...",
    "  .../  .../......./......./......./  .../  ...",
]
# Fewer would measure only the files' headers, and more would take minutes.
POSITIONS = range(2_000_000, 400_000_000)
DETAILS: dict[str, list[str]] = {"distances": [], "outcomes": ["--outcome-only"]}
SEED = 2  # the estimate's constants must not be fitted to these games


def random_variant(dice: random.Random) -> str:
    """More foxes meet more geese, so that either side may win."""
    board = dice.choice(BOARDS)
    points = board.count(".")
    foxes = dice.choice([1, 1, 1, 2, 2, 2, 3, 4])
    density = dice.uniform(0.3, 0.55) + (foxes - 1) * dice.uniform(0.05, 0.15)
    geese = min(round(points * density), points - foxes - 2)
    keys = {
        "board": board.split("/"),
        "diagonals": dice.choice(["drawn", "drawn", "drawn", "none", "all"]),
        "goose_moves": dice.choice(["orthogonal", "orthogonal", "lines", "forward", "forward-lines"]),
        "foxes": foxes,
        "capture": dice.choice(["optional", "optional", "optional", "compulsory"]),
        "chains": dice.choice([True, True, False]),
        "fox_wins_at": max(1, geese - dice.randint(1, 8)),
        "geese": [f"1-{geese}"],
    }
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def real_over_estimated(program: str, scratch: str, variant: str, flags: list[str]) -> float | None:
    """None for a game that is too small or too large."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        file = Path(folder, "game.toml")
        file.write_text(variant)
        solve = [program, "solve", str(file), "--tables", folder, "--format", "json", *flags]
        estimate = json.loads(subprocess.run([*solve, "--estimate"], check=True, capture_output=True).stdout)
        if estimate["positions"] not in POSITIONS:
            return None
        subprocess.run(solve, check=True, capture_output=True)
        return sum(table.stat().st_size for table in Path(folder).rglob("*.fgt")) / int(estimate["table_bytes"])


def main(program: str, scratch: str, games: int) -> None:
    for detail, flags in DETAILS.items():
        dice = random.Random(SEED)
        factors: list[float] = []
        while len(factors) < games:
            if ratio := real_over_estimated(program, scratch, random_variant(dice), flags):
                factors.append(max(ratio, 1 / ratio))
        print(
            f"{detail}: {sum(factor <= 1.5 for factor in factors)} of {games} within a factor of 1.5;",
            f"the median is {statistics.median(factors):.2f}, and the worst {max(factors):.2f}",
        )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
