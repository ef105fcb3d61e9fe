"""The numbers that Kim & Baldwin 2008 print, slips and all."""

from typing import NamedTuple

RELATIONS = {
    "Cause-Effect": "CE",
    "Instrument-Agency": "IA",
    "Product-Producer": "PP",
    "Origin-Entity": "OE",
    "Theme-Tool": "TT",
    "Part-Whole": "PW",
    "Content-Container": "CC",
}
GROUPS = {
    "A4": ("csim", "csim-ct"),
    "B4": ("scoll", "scoll-ct", "csim-scoll-ct", "hybrid"),
}


class Results(NamedTuple):
    """One experiment's tables."""

    sizes: list[tuple[int, int, int]]  # test, train, expanded: by relation, then the total
    scores: dict[str, tuple[float | None, ...]]  # precision, recall, F1, accuracy
    steps: dict[str, list[tuple[int, float, int]]]  # tagged, their accuracy, left untagged
    tables: dict[str, int]  # the tables' numbers


SEVEN_WAY = Results(
    sizes=[
        (36, 71, 1854),
        (36, 68, 1001),
        (55, 78, 2089),
        (35, 52, 1560),
        (27, 50, 1718),
        (28, 64, 1510),
        (37, 63, 1934),
        (254, 446, 11664),
    ],
    scores={
        "majority": (None, None, None, 0.217),
        "csim": (0.518, 0.522, 0.449, 0.528),
        "csim-ct": (0.517, 0.511, 0.426, 0.522),
        "scoll": (0.705, 0.444, 0.477, 0.496),
        "scoll-ct": (0.646, 0.466, 0.498, 0.508),
        "csim-scoll-ct": (0.523, 0.520, 0.454, 0.528),
        "hybrid": (0.500, 0.505, 0.416, 0.516),
    },
    steps={
        "hybrid": [
            (12, 1.0, 242),
            (57, 0.719, 185),
            (0, 0.0, 185),
            (78, 0.462, 107),
            (107, 0.393, 0),
        ],
        "csim-ct": [
            (29, 0.897, 225),
            (12, 0.750, 213),
            (31, 0.613, 182),
            (43, 0.535, 139),
            (63, 0.540, 76),
            (26, 0.346, 50),
            (49, 0.250, 1),
        ],
    },
    tables={"scores": 4, "hybrid": 5, "csim-ct": 6},
)

BINARY = Results(
    sizes=[
        (80, 136, 2588),
        (78, 135, 1400),
        (93, 126, 2591),
        (81, 136, 3085),
        (71, 129, 2994),
        (72, 138, 2577),
        (74, 137, 2378),
        (549, 937, 17613),
    ],
    scores={
        "all true": (0.485, 1.0, 0.648, 0.485),
        "probability": (0.485, 0.485, 0.485, 0.517),
        "majority": (0.813, 0.429, 0.308, 0.570),
        "best in A4": (0.661, 0.667, 0.648, 0.660),
        "csim": (0.632, 0.628, 0.627, 0.650),
        "csim-ct": (0.615, 0.557, 0.578, 0.627),
        "best in B4": (0.797, 0.698, 0.724, 0.763),
        "scoll": (0.672, 0.584, 0.545, 0.634),
        "scoll-ct": (0.602, 0.571, 0.554, 0.619),
        "csim-scoll-ct": (0.660, 0.657, 0.654, 0.669),
        "hybrid": (0.617, 0.568, 0.587, 0.625),
    },
    steps={
        "hybrid": [
            (21, 0.810, 526),
            (106, 0.689, 420),
            (0, 0.0, 420),
            (61, 0.607, 359),
            (359, 0.619, 0),
        ],
        "csim-ct": [
            (73, 0.726, 474),
            (73, 0.726, 474),
            (56, 0.714, 418),
            (74, 0.595, 344),
            (101, 0.722, 243),
            (222, 0.572, 21),
            (21, 0.996, 0),
        ],
    },
    tables={"scores": 7, "hybrid": 8, "csim-ct": 9},
)
