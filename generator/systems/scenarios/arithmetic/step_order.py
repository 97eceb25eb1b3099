"""Merges written set-up steps with the usual six, into one order."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from generator.diagnostics import Mistake
from generator.systems.scenarios.arithmetic.faults import each
from generator.systems.scenarios.model.passages import Stage, Step


@dataclass(eq=False)
class Slot:
    """One place in the set-up: a usual step with what is added to it, or a written step alone."""

    stage: Stage | None
    written: list[Step] = field(default_factory=list)
    is_replaced: bool = False


def ordered_steps(*lists: Iterable[Step]) -> list[Slot]:
    """Order the steps of several `setup` lists. A later list may replace what an earlier one says.

    A step with no place of its own follows the entry before it or, as the first of its list, the treasure.
    """
    usual = {stage: Slot(stage) for stage in get_args(Stage)}
    order = list(usual.values())
    leading: dict[Slot, list[Slot]] = {slot: [] for slot in order}
    following: dict[Slot, list[Slot]] = {slot: [] for slot in order}
    for steps in lists:
        last = following[usual["treasure"]]
        for step in each(_checked, steps):
            beside = usual.get(step.before or step.after)
            if not step.step:
                last = (leading if step.before else following)[beside] if beside else last
                last.append(Slot(None, [step]))
                continue
            slot = usual[step.step]
            if step.replace:
                slot.written, slot.is_replaced = [], True
            slot.written.append(step)
            if beside:
                order.remove(slot)
                order.insert(order.index(beside) + bool(step.after), slot)
            last = following[slot]
    return [one for slot in order for one in (*leading[slot], slot, *following[slot])]


def _checked(step: Step) -> Step:
    if not step.step and step.replace:
        hint = "Name it, as in `step: map`."
        raise Mistake("missing-key", "This does not say which step it replaces.", hint, step.at("replace"))
    if not step.step and "text" not in step.model_fields_set:
        raise Mistake("missing-key", "This step has no 'text'.", "Add `text:`.", step.source.span)
    if step.before and step.after:
        message = "A step goes either `before` another or `after` it."
        raise Mistake("bad-value", message, "Take one of them out.", step.at("after"))
    if step.step and step.step in (step.before, step.after):
        key = "before" if step.before else "after"
        message = f"The step '{step.step}' cannot come {key} itself."
        raise Mistake("bad-value", message, f"Name another step, or take `{key}` out.", step.at(key))
    return step
