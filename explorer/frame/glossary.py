"""What each symbol on screen means, in one sentence."""

GLOSSARY = {
    "γ": "Gamma sets how fast a bump exp(−γ‖x − μ‖²) falls off: a large γ makes narrow bumps.",
    "K": "The number of centers, and so of bumps, that the RBF network is built from.",
    "C": "The price the SVM pays for each unit of slack: a large C bends the boundary to fit every point.",
    "λ": "Lambda is the price of large weights: a large λ gives up fit for a smoother, flatter function.",
    "α": "Alpha is how hard a point pushes on the SVM's boundary; it is 0 except at support vectors.",
    "ξ": "Xi is a point's slack, how far it falls short of its margin; above 1 it is misclassified.",
    "E_in": "In-sample error: the share of the points on the board that the model gets wrong.",
    "E_out": "Out-of-sample error: the share of points it was not fitted to that the model gets wrong.",
}
