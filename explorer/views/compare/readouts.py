"""What Compare says of its two models: the table of their errors, and the caption."""

import numpy as np

from explorer.fitting.fits import Fit
from explorer.frame import Table
from explorer.views.compare.fitted import Models, network_of, svm_of
from explorer.views.parts import lloyd, scores
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import Caption, counted, percent

OVERFIT = 0.1  # E_out this far above the noise and twice E_in is worth a word


def score_table(models: Models, pinned: Models | None, all_columns: str, remarks: Remarks) -> Table:
    rows = _rows(models, "RBF network", "SVM", remarks)
    if pinned:
        rows += _rows(pinned, "pinned network", "pinned SVM", remarks)
    colors = ["network", "svm", "muted", "muted"]
    foot = f"{scores.e_out_source(models.plane)} {all_columns}".strip()
    return Table("scores", ["", *scores.head(models.plane), "built from"], rows, colors, foot)


def _rows(models: Models, network_name: str, svm_name: str, remarks: Remarks) -> list[list[str]]:
    return [
        [
            name,
            *scores.cells(fit, remarks, refit, models.scene),
            counted(len(fit.sources), part) if fit else "–",
        ]
        for name, fit, refit, part in (
            (network_name, models.network, network_of, "center"),
            (svm_name, models.svm, svm_of, "support vector"),
        )
    ]


def caption(models: Models) -> Caption:
    network, svm = models.network, models.svm
    if models.run and models.stepping:
        return lloyd.explanation(models.run, models.step), ""
    if not (network and svm and trusted(svm.model)):
        return "", ""
    if isinstance(svm, Fit) and isinstance(network, Fit) and svm.all_as and svm.all_as == network.all_as:
        given, other = svm.all_as
        missed = f"so they miss {counted(svm.errors, 'point')} of class “{other}”"
        return f"Both models call every point “{given}”, {missed}.", ""
    for name, fit in (("RBF network", network), ("SVM", svm)):
        if fit.e_out is not None and fit.e_out > 2 * fit.e_in + models.plane.noise + OVERFIT:
            errors = f"{percent(fit.e_in)} of these points but {percent(fit.e_out)} of new ones"
            return f"The {name} gets wrong {errors}: it has learnt this sample, not the pattern.", ""
    agree = float(np.mean(network.regions == svm.regions))
    origin = "The network's centers spread out" if models.run else "Every point is a center"
    share = len(svm.sources) / len(models.plane.y)
    keeps = "keeps only its hardest points" if share < 0.5 else f"needs {percent(share)} of the points"
    return f"{origin}; the SVM {keeps}. They agree on {percent(agree)} of the picture.", ""
