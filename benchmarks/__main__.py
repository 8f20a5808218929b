import subprocess
import sys

PARTS = (
    "detection",
    "footage",
    "cameras",
    "dome",
    "machines",
    "ledger",
    "interfaces",
    "work",
    "steps",
    "tools",
    "reports",
)

for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"the parts are {', '.join(PARTS)}")
    # A process each, since each configures Django or loads a peer in its own way.
    subprocess.run([sys.executable, "-m", f"benchmarks.{part}"], check=True)
