"""Changing a recipe from the command line."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints


def customize[Recipe](recipe: Recipe, assignments: Sequence[str], **given: Any) -> Recipe:
    """A copy of the dataclass `recipe` with the `given` values that are not `None`, then the `field=value` ones.

    A value is JSON, or else a plain string, and must suit its field's type. `field.key=value` sets one entry of a dict.

    >>> recipe = customize(Schedule(steps=9, batch_size=4, learning_rate=1e-3), ["optimizer=muon"], steps=5, seed=None)
    >>> recipe.optimizer, recipe.steps, recipe.seed
    ('muon', 5, 0)
    """
    kinds = get_type_hints(type(recipe))
    changes = {name: value for name, value in given.items() if value is not None}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise ValueError(f"Expected a setting like learning_rate=1e-4, found {assignment!r}.")
        if (table := name.partition(".")[0]) != name and get_origin(kinds.get(table)) is dict:
            entry = json.dumps({assignment.partition("=")[0].strip().partition(".")[2]: _json_or_string(text)})
            added = getattr(customize(recipe, [f"{table}={entry}"]), table)
            changes[table] = changes.get(table, getattr(recipe, table)) | added
            continue
        if name not in kinds:
            raise ValueError(f"The recipe has no field {name!r}. Its fields are {', '.join(kinds)}.")
        kind = kinds[name]
        try:
            changes[name] = _as_kind(_json_or_string(text), kind)
        except TypeError:
            expected = kind.__name__ if isinstance(kind, type) else kind
            raise ValueError(f"Expected {name} to be {expected}, written as JSON, found {text!r}.") from None
    return replace(recipe, **changes)  # type: ignore[type-var]


def _json_or_string(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return text


def _as_kind(value: Any, kind: Any) -> Any:
    """A JSON `value` as the annotated type `kind`. Raises `TypeError` if it is of another."""
    outer, inner = get_origin(kind), get_args(kind)
    if outer is UnionType:
        for option in inner:
            with suppress(TypeError):
                return _as_kind(value, option)
    elif outer is dict and isinstance(value, dict):
        keys = [key if inner[0] is str else _as_kind(_json_or_string(key), inner[0]) for key in value]
        return dict(zip(keys, (_as_kind(item, inner[1]) for item in value.values()), strict=True))
    elif outer in (list, tuple) and isinstance(value, list):
        item_kinds = inner[:1] * len(value) if outer is list or inner[-1] is ... else inner
        if len(item_kinds) == len(value):
            return outer(map(_as_kind, value, item_kinds, strict=True))
    elif kind in (int, float) and type(value) in (int, float):
        if math.isfinite(value) and (kind is float or value == int(value)):
            return kind(value)
    elif kind is Any or type(value) is kind:
        return value
    raise TypeError(value)
