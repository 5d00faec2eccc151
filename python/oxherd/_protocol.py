"""What passes to and from the engine: arguments as the API's JSON, and refusals."""

import json
import math
from numbers import Integral
from typing import Any


class Refusal(ValueError):
    """Bad input. Its attributes are those of the API's problem, and its message is the problem's `detail`."""

    reason: str
    """A stable word for the exact cause, such as `repeated_symbol`."""
    params: dict[str, Any]
    """The values that the message mentions."""
    field: str | None = None
    """The argument at fault, such as `turns[2].score`, if one is."""
    suspects: list[dict[str, Any]] | None = None
    """Where no secret fits: each turn whose score alone could be the slip, with the scores that would fit."""


def refusal(problem: dict[str, Any]) -> Refusal:
    error = Refusal(problem.pop("detail"))
    vars(error).update(problem)
    return error


def refuse(reason: str, field: str, needs: str, **params: object) -> Refusal:
    problem = {"detail": f"`{field}` must be {needs}", "reason": reason, "field": field}
    return refusal(problem | {"params": {"field": field, **params}})


def whole(field: str, value: object, least: int = 0, most: int = 2**64 - 1) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise refuse("out_of_range", field, f"a whole number from {least} to {most}", least=least, most=most)


def dumps(value: object) -> str:
    """The value as JSON, or no text if JSON cannot hold it."""
    try:
        return json.dumps(value, default=_plain)
    except (RecursionError, TypeError, ValueError):
        return ""


def _plain(value: Any) -> object:
    """Results, ranges, and NumPy's numbers and arrays pass. Anything else is `false`, and so is refused."""
    if isinstance(value, range):
        return list(value)
    return (getattr(value, "tolist", None) or getattr(value, "to_dict", bool))()


def given(value: Any) -> Any:
    """None for what pandas puts in an empty cell."""
    return None if type(value).__name__ == "NAType" or (isinstance(value, float) and math.isnan(value)) else value
