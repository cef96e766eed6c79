"""The sums of bumps that several views typeset."""

_BUMP = r"\, e^{{-\gamma \lVert x - {} \rVert^2}}"
ON_CENTERS = r"\sum_{k=1}^{K} w_k" + _BUMP.format(r"\mu_k")
NETWORK = f"h(x) = {ON_CENTERS} + b"
ON_POINTS = r"\sum_{n=1}^{N} w_n" + _BUMP.format("x_n")
ON_SUPPORT = r"\sum_{\alpha_n > 0} \alpha_n y_n" + _BUMP.format("x_n")
