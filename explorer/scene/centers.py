"""The settings of the Centers view."""

from explorer.scene.fields import Fields, titled


class CentersSettings(Fields):
    # The blobs example has one center a blob, until the user chooses K.
    K_from_example: bool | None = titled("The example's K", None)
    # The navigation sets this, and Five stages opens on three blobs. A link without it shows the wave.
    welcome: bool = titled("The first example", False)
    show_centers_table: bool = titled("The table of centers", False)  # on Starts, in place of the chart
