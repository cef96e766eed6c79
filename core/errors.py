"""What `core` raises when it cannot use its input."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause, in words fit to show a student."""


class NotSeparable(InputError):
    """A hard margin was asked for, and no boundary of this kernel separates the two classes."""
