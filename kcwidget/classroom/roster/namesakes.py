"""Rows with the same name: one pupil listed twice, or two who need telling apart."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kcwidget.lessons.learner import identity

from .account import Remark, Remarks
from .matching import Listed


def told_apart(
    pupils: Iterable[tuple[int, Listed]],
    remarks: Remarks,
    identifiers: Sequence[str] = (),
    groups: Sequence[str] = (),
) -> list[Listed]:
    """`identifiers` and `groups` are the headings of columns such as an ID, and a class."""
    by_name: defaultdict[str, dict[int, Listed]] = defaultdict(dict)
    seen = set()
    for row, pupil in pupils:
        name, ids = identity(pupil.name), [pupil.details[each].casefold() for each in identifiers]
        if any(ids) and (name, *ids) in seen:
            remarks.add(Remark.REPEAT, row, pupil.name)
        else:
            seen.add((name, *ids))
            by_name[name][row] = pupil
    for sharing in by_name.values():
        if len(sharing) > 1:
            tags = _tags(list(sharing.values()), [*identifiers, *groups])
            for (row, pupil), tag in zip(sharing.items(), tags, strict=True):
                sharing[row] = pupil._replace(name=f"{pupil.name} ({tag})") if tag else pupil
                remarks.add(Remark.NAMESAKE, row, sharing[row].name)
    by_row = {row: pupil for sharing in by_name.values() for row, pupil in sharing.items()}
    return [by_row[row] for row in sorted(by_row)]


def _tags(sharing: list[Listed], headings: list[str]) -> list[str]:
    for heading in headings:
        tags = [pupil.details[heading] for pupil in sharing]
        if all(tags) and len({*map(identity, tags)}) == len(tags):
            return tags
    # The name may just have been typed twice, so the first keeps it plain.
    return ["", *map(str, range(2, len(sharing) + 1))]
