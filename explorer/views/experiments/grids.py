"""The settings that maps and curves try: round numbers, about evenly spaced on a log scale."""

GAMMAS = (0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150)
CS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4)
KS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 20, 23, 27, 31, 36, 42, 50)
NS = (10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 2000, 5000)


def gamma_values(N: int, scale: float = 1.0) -> tuple[float, ...]:
    """`scale` is 1 on the lecture's square."""
    return tuple(float(f"{gamma * scale:.2g}") for gamma in _thinned(GAMMAS, 1.5, N))


def c_values(N: int) -> tuple[float, ...]:
    return _thinned(CS, 100, N)


def k_values(N: int, distinct: int = KS[-1]) -> tuple[int, ...]:
    return tuple(int(K) for K in _thinned(KS, 9, N) if distinct >= K)


def _thinned(values: tuple[float, ...], default: float, N: int) -> tuple[float, ...]:
    """Fewer values where each fit is slow, with the app's default still among them."""
    stride = 1 if N <= 500 else 2 if N <= 2000 else 4
    return values[values.index(default) % stride :: stride]
