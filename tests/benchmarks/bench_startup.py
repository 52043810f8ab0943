"""Start-up time and memory of the studio and of Tiled, in turns, opening the same map.
Run it inside tests/window/desktop, with the two programs of the studio as arguments."""

import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 7
SETTLE_SECONDS = 1.5
NAME = "Start-up"


def write_level(side):
    """A corridor along the top of a field of pillars."""
    rows = [["wall" if x % 2 and y % 2 else "ground" for x in range(side)] for y in range(side)]
    level = {
        "id": "0b9d6a52-51c7-4f0e-9d3c-6f6f0c1a7e42",
        "title": {"en": NAME},
        "slug": "1",
        "width": side,
        "height": side,
        "map": rows,
        "player": {"x": 0, "y": 0},
        "target": {"x": side - 1, "y": 0},
        "allowedActions": ["move-forward", "turn-left", "turn-right", "while"],
        "optimalActionCount": 3,
        "optimalIterations": 2 * side - 1,
        "optimalSolution": [{"action": "while", "children": [{"action": "move-forward"}]}],
    }
    path = Path.home() / f"{NAME}-{side}.json"
    path.write_text(json.dumps(level))
    return path


def keep_tiled_offline():
    path = Path.home() / ".config" / "mapeditor.org" / "tiled.conf"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")


def has_window():
    search = ["xdotool", "search", "--onlyvisible", "--name", NAME]
    return subprocess.run(search, capture_output=True).returncode == 0


def measure(command):
    """Milliseconds until a window with the map's name is mapped, and resident MB a little later."""
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not has_window():
                if process.poll() is not None or time.perf_counter() - start > 60:
                    sys.exit(f"{command[0]} showed no window")
                time.sleep(0.003)
            elapsed = time.perf_counter() - start
            time.sleep(SETTLE_SECONDS)
            status = Path(f"/proc/{process.pid}/status").read_text()
        finally:
            process.kill()
    while has_window():
        time.sleep(0.05)
    return elapsed * 1000, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def main(studio, tool):
    for side in (9, 256):
        level = write_level(side)
        tiled_map = level.with_suffix(".tmj")
        subprocess.run([tool, "export", level, "-o", tiled_map], check=True)
        commands = {"studio": [studio, level], "Tiled": ["tiled", tiled_map]}
        samples = {name: [] for name in commands}

        # The first round only warms the caches.
        for _ in range(1 + ROUNDS):
            keep_tiled_offline()
            for name, command in commands.items():
                samples[name].append(measure(command))
        for name, rounds in samples.items():
            times, sizes = zip(*rounds[1:], strict=True)
            print(
                f"{side:3}×{side:<3}  {name:6} {statistics.median(times):5.0f} ms"
                f" ({min(times):.0f} to {max(times):.0f}) {statistics.median(sizes):5.0f} MiB"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
