"""`python -m benchmarks [PART ...]` prints the tables of docs/benchmarks.md."""

import argparse
import importlib

PARTS = ("speed", "quality", "themes", "chance", "browser", "classroom", "features", "readers")

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"choose from {', '.join(PARTS)}")
    for part in parts:
        importlib.import_module(f"benchmarks.{part}").main()
