"""Another name for `core.separators`, for programs that import it by this one."""

from core.separators import band, chord, is_flat, nearest_on, signal_change, slice_of_box, tilted

__all__ = ["band", "chord", "is_flat", "nearest_on", "signal_change", "slice_of_box", "tilted"]
