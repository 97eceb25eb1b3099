"""The checks that are too often wrong to run unless `also_check` asks for them."""

from typing import Literal, get_args

OptIn = Literal["distant-count", "similar-name", "unexplained-term"]
OPT_IN: tuple[str, ...] = get_args(OptIn)
