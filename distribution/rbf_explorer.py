"""RBF Explorer. `rbf_explorer.core` is the mathematics, and `rbf_explorer.explorer` the application."""

# This is the installed package's `__init__.py`. It runs before `core` is imported, so whatever it offers
# must be loaded on first use, by a module-level `__getattr__`.

from typing import Any


def __getattr__(name: str) -> Any:
    if name == "explore":
        from explorer.notebook import explore

        return explore
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), "explore"]
