"""The table of the two models' errors."""

from explorer.frame import Table
from explorer.views.compare.fitted import Models, network_of, svm_of
from explorer.views.parts import scores
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted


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
