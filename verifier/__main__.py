import argparse
import sys
from pathlib import Path

from verifier.telling import run


def main() -> None:
    parser = argparse.ArgumentParser(prog="sitewarden-verify", description="Check a Sitewarden bundle, offline.")
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--key", required=True, help="the verifier key that you were given, or a file of keys")
    parser.add_argument("--since", type=Path, action="append", default=[], help="a checkpoint that you hold")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    sys.exit(run(given.bundle, given.key, given.since, given.json))


if __name__ == "__main__":
    main()
