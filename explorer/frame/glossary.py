"""What each symbol and term on screen means, in one sentence."""

GLOSSARY = {
    "γ": "Gamma sets how fast a bump exp(−γ‖x − μ‖²) falls off: a large γ makes narrow bumps.",
    "K": "The number of centers, and so of bumps, that the RBF network is built from.",
    "μ": "Mu is a center: the place where one bump is highest.",
    "y": "A point's label, or its height on a curve.",
    "C": "The price the SVM pays for each unit of slack: a large C bends the boundary to fit every point.",
    "λ": "Lambda is the price of large weights: a large λ gives up fit for a smoother, flatter function.",
    "ε": "Epsilon is the half-width of the tube, within which support vector regression ignores a miss.",
    "α": "Alpha is how hard a point pushes on the SVM's boundary; it is 0 except at support vectors.",
    "ξ": "Xi is a point's slack, how far it falls short of its margin; above 1 it is misclassified.",
    "E_in": "The training error, or in-sample error: the share of these points that the model gets wrong.",
    "E_out": "The test error, or out-of-sample error: the share of new points that the model gets wrong.",
    "bump": "A soft, round hill of influence around a point. Models add bumps up to draw their boundary.",
    "overfit": "To overfit is to learn these points by heart, mistakes and all, and so do worse on new ones.",
    "underfit": "To underfit is to be too simple for the pattern, and so get even these points wrong.",
}

# The layers that a symbol lights up.
LIGHTS = {
    "γ": "reach",
    "K": "centers",
    "μ": "centers",
    "α": "support-vectors",
    "ξ": "slack",
    "ε": "tube",
    "y": "points",
}
