"""The fast twins of `core`'s plain steps, in numba and LAPACK. Nothing else imports numba or SciPy.

Each public function here has the name, the signature and the meaning of a function marked `compiled_in`.
The exception is `double`, a whole tier of interpolation, which is skipped without numba.
"""
