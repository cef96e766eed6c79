"""The mathematics: arrays in, frozen results out, in the lecture's symbols."""

from core.errors import InputError, NotSeparable

__all__ = ["InputError", "NotSeparable"]
