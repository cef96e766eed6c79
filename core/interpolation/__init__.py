"""Exact interpolation by Gaussians, right at every γ. Start reading at `fit.py`."""

from core.interpolation.fit import Interpolant, Objective, interpolate, plain_solve
from core.interpolation.validation import LeaveOneOut, leave_one_out

__all__ = ["Interpolant", "LeaveOneOut", "Objective", "interpolate", "leave_one_out", "plain_solve"]
