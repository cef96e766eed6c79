"""How people write a number, and how they write that there is none.

The patterns suit both Python's `re` and the RE2 engine behind pandas' string columns.
"""

import re

GAPS = frozenset(
    {"", "?", "na", "n/a", "n.a.", "nan", "-nan", "null", "<na>", "\\n"}
    | {"#n/a", "#na", "#nv", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"}
)
# Among words these may be classes ("+" and "-", "some" and "none"), so they are gaps among numbers only.
NUMERIC_GAPS = GAPS | {"-", "--", "---", "—", ".", "..", "...", "none", "nil", "missing", "unknown", "n.d."}

UNITS = "$€£¥₹%"
LOOKALIKES = str.maketrans("−–‐‑－＋．，’\xa0\u202f\u2009０１２３４５６７８９", "-----+.,'   0123456789")


def _number(point: str, groupers: list[str]) -> str:
    grouped = [f"[1-9][0-9]{{0,2}}(?:[{mark}][0-9]{{3}})+" for mark in groupers]
    lakhs = ["[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"] if "," in groupers else []
    whole = "|".join(["[0-9]+", *grouped, *lakhs])
    digits = f"(?:(?:{whole})(?:[{point}][0-9]*)?|[{point}][0-9]+)(?:[eE][+-]?[0-9]+)?"
    return f"(?:[+-]?(?:{digits}|[iI]nf(?:inity)?|INF))"


PLAIN = _number(".", [])
WITH_POINT = _number(".", [",", " ", "'"])
WITH_COMMA = _number(",", [".", " ", "'"])
NUMBER = f"(?:{WITH_POINT}|{WITH_COMMA})"

_NUMBER = re.compile(NUMBER)
_UNIT = re.compile(f" ?[{UNITS}] ?")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_UNIT.sub("", cell.translate(LOOKALIKES).strip(), count=1)))


def is_text(cell: str) -> bool:
    """Whether the cell is neither a number nor a gap."""
    return cell.translate(LOOKALIKES).strip().lower() not in NUMERIC_GAPS and not is_number(cell)
