"""RBF Explorer. `rbf_explorer.core` is the mathematics, and `rbf_explorer.explorer` the application."""

# This is the installed package's `__init__.py`. It runs before `core` is imported, so whatever it offers
# must be loaded on first use, by a module-level `__getattr__`.
