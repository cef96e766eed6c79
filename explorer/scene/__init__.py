"""The Scene: one frozen, versioned document that holds everything a user has chosen.

Code reads it by its parts, as `scene.models.gamma`. Links, files and patches use flat names: see `flat`.
"""

from typing import Literal

from explorer.scene.centers import CentersSettings
from explorer.scene.compare import CompareSettings
from explorer.scene.curve import Curve
from explorer.scene.data import Data, Sample, Viewport
from explorer.scene.experiments import Contestant, ExperimentsSettings
from explorer.scene.fields import Name, titled
from explorer.scene.flat import VERSION, Flat, Patch
from explorer.scene.interpolation import InterpolationSettings
from explorer.scene.kernels import KernelsSettings
from explorer.scene.margins import MarginsSettings
from explorer.scene.models import ModelSettings
from explorer.scene.network import NetworkSettings
from explorer.scene.refusals import FieldError
from explorer.scene.table import File

__all__ = [
    "DEFAULT",
    "NEW_CURVE",
    "NEW_DATA",
    "NEW_SAMPLE",
    "VERSION",
    "FieldError",
    "Patch",
    "Scene",
    "ViewName",
    "parse",
]

ViewName = Literal["compare", "interpolation", "centers", "network", "margins", "kernels", "experiments"]


class Scene(Flat):
    version: Literal[1] = titled("The version", VERSION)
    view: ViewName = titled("View", "compare")
    tab: Name = titled("Tab", "")  # empty for the view's first

    data: Data = Data()
    sample: Sample = Sample()
    file: File = File()
    curve: Curve = Curve()
    models: ModelSettings = ModelSettings()
    viewport: Viewport = Viewport()

    compare: CompareSettings = CompareSettings()
    interpolation: InterpolationSettings = InterpolationSettings()
    centers: CentersSettings = CentersSettings()
    network: NetworkSettings = NetworkSettings()
    margins: MarginsSettings = MarginsSettings()
    kernels: KernelsSettings = KernelsSettings()
    experiments: ExperimentsSettings = ExperimentsSettings()
    a: Contestant = titled("A", Contestant(model="svm"))
    b: Contestant = titled("B", Contestant(model="network"))

    pin: "Scene | None" = titled("The pinned picture", None)  # an earlier scene, drawn as a ghost


parse = Scene.parse
DEFAULT = Scene()

# Patches that replace whole parts. Another data set is drawn with the same N and seed.
NEW_SAMPLE = DEFAULT.flat("sample")
NEW_CURVE = DEFAULT.flat("curve")
NEW_DATA = DEFAULT.flat("data", "sample", "viewport", "pin")
del NEW_DATA["N"], NEW_DATA["seed"]
