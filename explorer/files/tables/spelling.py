"""How people write a number or a class, and how they write that there is none.

The patterns suit both Python's `re` and the RE2 engine behind pandas' string columns.
"""

import re
import unicodedata
from decimal import Decimal

Key = tuple[int, Decimal, str]  # sorts numbers by value, then words

GAPS = frozenset(
    {"", "?", "na", "n/a", "n.a.", "nan", "-nan", "null", "<na>", "\\n"}
    | {"#n/a", "#na", "#nv", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"}
)
# Among words these may be classes ("+" and "-", "some" and "none"), so they are gaps among numbers only.
NUMERIC_GAPS = GAPS | {"-", "--", "---", "—", ".", "..", "...", "…", ":"}
NUMERIC_GAPS |= {"none", "nil", "missing", "unknown", "n.d."}

CURRENCY = "[A-Z]{0,3}[$¢-¥฿₠-₿]"  # as in "€" and "R$"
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
# Letters are a unit only beside decimals, since "5 min" and "Day 1" may be names.
_UNIT = re.compile(
    rf" ?(?:{CURRENCY}|%) ?|(?<=[.,]\d) [^\W\d]{{1,3}}\.?$|(?<=[.,]\d\d) [^\W\d]{{1,3}}\.?$"
    r"|^[^\W\d]{1,3}\.? (?=[-0-9., ']+[.,]\d\d$)"
)
_CODE = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,3})?")
_NEGATIVE = re.compile(r"(no|not|non|n|false|neg|negative|nein|absent|fail|failed|rejected|-)($|\W)")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_UNIT.sub("", cell.translate(LOOKALIKES).strip(), count=1)))


def is_text(cell: str) -> bool:
    """Whether the cell is neither a number nor a gap."""
    return cell.translate(LOOKALIKES).strip().lower() not in NUMERIC_GAPS and not is_number(cell)


def class_key(name: str) -> Key:
    """Equal for names of one class: "Yes" and " yes.", "1" and "1.0"."""
    word = " ".join(unicodedata.normalize("NFKC", name).casefold().replace("−", "-").split())
    if _CODE.fullmatch(word):
        return 0, Decimal(word), ""
    # "No" sorts first, so that it becomes −1.
    return (1 if _NEGATIVE.match(word) else 2), Decimal(0), word.removesuffix(".") or word
