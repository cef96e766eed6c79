"""What the tests and the benchmarks share: the running app, and problems with known answers."""
