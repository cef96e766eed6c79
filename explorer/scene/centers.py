"""The settings of the Centers view."""

from explorer.scene.fields import Fields, titled


class CentersFields(Fields):
    # The user placed `starts`, so K is however many there are.
    starts_by_hand: bool = titled("By hand", False)
    # The blobs example has one center a blob, until the user chooses K.
    K_from_example: bool | None = titled("The example's K", None)
