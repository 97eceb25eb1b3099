"""Validates plain values as typed records, and puts pydantic's errors in a designer's words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from generator.diagnostics import Diagnostic, Report, Source, error
from generator.model.record import Record, attach_source

if TYPE_CHECKING:
    from generator.read.record_faults import Fault

Model = TypeVar("Model", bound=BaseModel)
_ROUNDS = 12


def validate(kind: type[Model], data: Any, source: Source, report: Report) -> Model | None:
    """Make the record. None if a value is wrong; unknown keys are reported, but don't lose the record."""
    record, whole = validate_part(kind, data, source, report)
    return record if whole else None


def validate_part(kind: type[Model], data: Any, source: Source, report: Report) -> tuple[Model | None, bool]:
    """Make the record without its wrong values, and say whether it had none."""
    dropped: list[tuple[str | int, ...]] = []
    for _ in range(_ROUNDS):
        try:
            record = kind.model_validate(data)
        except ValidationError as failure:
            from generator.read.record_faults import faults

            found = faults(kind, data, source, failure)
        else:
            attach_source(record, source)
            empty = list(_left_empty(record))
            report.extend(empty)
            return record, not (dropped or empty)
        known = tuple(dropped)
        # From the back, so that dropping an item leaves the paths to the others as they are.
        for fault in reversed(found):
            follows = any(path[: len(fault.path)] == fault.path for path in known)
            if fault.diagnostic and not follows and fault.diagnostic not in report:
                report.add(fault.diagnostic)
            if fault.loses_value:
                if not fault.path:
                    return None, False
                dropped.append(fault.path)
        for fault in reversed(found):
            data, source = _mended(data, source, fault.path, fault)
    return None, False


def _left_empty(value: object) -> Iterator[Diagnostic]:
    """Yield an error for each required text that is empty, which pydantic would let pass."""
    if isinstance(value, Record):
        for name, field in type(value).model_fields.items():
            key, inner = field.alias or name, getattr(value, name)
            if inner == "" and field.is_required():
                yield error("missing-key", value.at(key), f"'{key}' is empty.", "Fill it in.")
            yield from _left_empty(inner)
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _left_empty(item)


def _mended(data: Any, source: Source, path: tuple[str | int, ...], fault: "Fault") -> tuple[Any, Source]:
    """Copy `data` and `source` with the fault mended. They are copied because aliases share the originals."""
    if not path:
        return fault.replacement, source
    step = path[0]
    if not (step in data if isinstance(data, dict) else isinstance(data, list) and int(step) < len(data)):
        return data, source
    data, children = data.copy(), dict(source.children)
    if len(path) > 1 or fault.replacement is not None:
        data[step], children[step] = _mended(data[step], source.find(step), path[1:], fault)
    elif fault.rename:
        data[fault.rename], children[fault.rename] = data.pop(step), source.find(step)
    elif isinstance(data, list):
        kept = [source.find(index) for index in range(len(data)) if index != step]
        children = dict(enumerate(kept))
        del data[int(step)]
    else:
        del data[step]
    return data, Source(source.span, children, source.key)
