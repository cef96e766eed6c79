"""Where the built-in steps of earlier releases are now, for old links and for stored progress."""

STORY = "gamma-k-and-c"

# A link names a step by its number, so a lesson whose steps are renumbered takes a new name. Here is
# where each step of the old one leads. A last step that is merged into the one before needs no entry.
MOVED = {
    "a-perfect-fit": [
        ("a-bump-on-every-point", 1),
        ("a-bump-on-every-point", 2),
        (STORY, 2),
        ("a-bump-on-every-point", 3),
    ],
    "choosing-centers": [("finding-centers", number) for number in (2, 1, 1, 3)],
    "choosing-settings": [
        (STORY, 2),
        (STORY, 3),
        (STORY, 8),
        (STORY, 6),
        ("validation", 1),
        ("validation", 2),
    ],
    "radial-basis-functions": [
        ("rbf-lecture", number) for number in (2, 4, 5, 6, 8, 10, 11, 19, 14, 15, 16, 17, 19, 9)
    ],
    "support-vector-machines": [("svm-lecture", number) for number in (1, 2, 3, 4, 6, 7, 10, 11, 15, 17, 19)],
}

# Steps that have been reworded, with the digests under which their progress is still kept.
REWORDED = {
    ("a-bump-on-every-point", 1): "16367d7974d860c5",
    ("a-bump-on-every-point", 2): "f9f5dee3ba81e81f",
    ("finding-centers", 2): "39ceb428b8635401",
    ("finding-centers", 1): "e490f8dc822f10fc",
    ("starts-and-ends", 1): "0da3a2dbcc354ffe",
    ("starts-and-ends", 2): "8872fcd6d0d2bafd",
    ("starts-and-ends", 3): "915cf8db9d7fe4ad",
    ("starts-and-ends", 4): "0c4e13306677a831",
    ("the-network", 1): "eb5ec62e3a40060d",
    ("the-network", 3): "5e9ffb546f504f6f",
    ("the-network", 4): "ae1969ca294fd7ff",
    ("the-widest-margin", 1): "e9ecefc6381283e7",
    ("the-widest-margin", 2): "1bbbd199abb0a0b4",
    ("the-widest-margin", 3): "65a41bae2bcfeaab",
    ("slack", 1): "b1daa70bbad27ef9",
    ("slack", 2): "529a5015d0ba2444",
    ("slack", 3): "9979c1b8ad5954bd",
    ("kernels", 2): "ded9c879808db29e",
    ("centers-against-support-vectors", 3): "02491ec41bd338d8",
    ("units", 1): "d62df87796211fba",
    ("units", 2): "2dec77c70d8a40f3",
    ("units", 3): "43392a4bf0045c86",
    ("validation", 1): "788ce718ce7e31ec",
    ("validation", 2): "9ca3905fab207375",
    ("many-classes", 3): "14d42744fbf489c8",
    ("many-classes", 4): "94cbb70fdf64c199",
    ("curves", 1): "4de886e22dafcf5e",
    ("curves", 2): "962aa58011938e03",
}
