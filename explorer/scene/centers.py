"""The settings of the Centers view."""

from explorer.scene.fields import Fields


class CentersFields(Fields):
    starts_by_hand: bool = False  # the user placed `starts`, so K is however many there are
    K_from_example: bool | None = None  # the blobs example has one center a blob, until the user chooses K
