"""`make bench` runs every benchmark; `make bench FLAGS="svm redraws"` runs those named.

The name `headline` stands for those that set today's code beside the last release, and the picture.
"""

import subprocess
import sys

HEADLINE = ("draft", "hall", "drags", "charts", "picture")
BENCHMARKS = (
    *HEADLINE,
    "svm",
    "lloyd",
    "experiments",
    "memory",
    "accuracy",
    "redraws",
    "slider_errors",
    "start",
    "classroom",
    "site",
    "notebook",
)


def main(names: list[str]) -> None:
    names = [each for name in names for each in (HEADLINE if name == "headline" else [name])]
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from: headline, {', '.join(BENCHMARKS)}.")
    missed = []
    for name in names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        # A process each, so that none inherits another's caches.
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
            missed.append(name)
    sys.exit(f"\nA target was missed in: {', '.join(missed)}." if missed else 0)


main(sys.argv[1:])
