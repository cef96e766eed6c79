"""What pydantic found wrong, in words for the user."""

from collections.abc import Sequence

from pydantic_core import ErrorDetails

from core import InputError
from explorer.scene.fields import limit_text

# By the first word of pydantic's name for a fault, such as "int_parsing".
_KINDS = {
    "int": "a whole number", "float": "a number", "finite": "a finite number", "bool": "true or false",
    "string": "text", "tuple": "a list",
}  # fmt: skip


class FieldError(InputError):
    """A Scene was refused because of `field`, or, where that is empty, because its fields disagree."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def refusal(
    fault: ErrorDetails, field: str = "", title: str = "", within: Sequence[int | str] = ()
) -> FieldError:
    """Such as "B's K must be at least 1." or "Points: entry 3, value 2 must be a number."."""
    names = [part[:40] for part in within if isinstance(part, str)]
    places = [part + 1 for part in within if isinstance(part, int)]
    entry = ", ".join(f"{word} {place}" for word, place in zip(("entry", "value"), places, strict=False))
    subject = ": ".join(filter(None, [title, *names, entry]))
    return FieldError(f"{subject} {in_plain_words(fault)}.".lstrip(), field)


def in_plain_words(fault: ErrorDetails) -> str:
    """What pydantic found wrong with a field, in words that can follow its name."""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(limits["error"])
        case "missing":
            return "is missing"
        case "extra_forbidden":
            return "is not a setting of a scene"
        case "too_long":
            return f"can hold at most {limits['max_length']:,} entries"
        case "string_too_long":
            return f"can hold at most {limits['max_length']:,} characters"
        case "too_short" if limits["actual_length"]:
            return f"must hold at least {limits['min_length']} entries"
        case "too_short" | "string_too_short":
            return "is empty"
        case "literal_error":
            return f"must be {limits['expected']}".replace("'", "")
        case "greater_than_equal" if 0 < limits["ge"] < 1 and float(fault["input"]) <= 0:
            return "must be above 0"
        case "greater_than_equal":
            return f"must be at least {limit_text(limits['ge'])}"
        case "less_than_equal":
            return f"must be at most {limit_text(limits['le'])}"
    return f"must be {_KINDS.get(fault['type'].partition('_')[0], 'a table of settings')}"
