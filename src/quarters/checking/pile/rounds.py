"""Compares a pile's submissions: second hand-ins, namesakes and other assignments."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from quarters.checking.pile import names
from quarters.checking.pile.one_learner import other_assignment
from quarters.checking.pile.submissions import Submission
from quarters.core.messages import Message


class Assignment(NamedTuple):
    """The one that is being marked. Only the page knows it."""

    id: str
    title: str


def settled(
    found: list[Submission], game: str | None, assignment: Assignment | None
) -> list[Submission]:
    rows = _for_this_assignment(_with_latest_hand_ins(found), assignment)
    counts = Counter(each.name for each in rows if each.number or not each.is_astray)
    return [_told_apart(each, counts, game) for each in rows]


def _with_latest_hand_ins(found: list[Submission]) -> list[Submission]:
    series: dict[object, list[Submission]] = {}
    for at, each in enumerate(found):
        note = None if each.number else each.hand_in
        key = (each.name.casefold(), note.title, each.own[0].parent) if note and note.pupil else at
        series.setdefault(key, []).append(each)
    rows = []
    for hand_ins in series.values():
        *earlier, latest = sorted(
            hand_ins, key=lambda each: each.hand_in.time if each.hand_in else ""
        )
        if earlier:
            own = tuple(path for each in hand_ins for path in each.own)
            latest = replace(latest, own=own, earlier=tuple(earlier))
        rows.append(latest)
    return rows


def _for_this_assignment(rows: list[Submission], assignment: Assignment | None) -> list[Submission]:
    """Where the assignment is not known, it is the one that more than half of the hand-ins name."""
    titles = Counter(each.hand_in.title for each in rows if each.hand_in and each.hand_in.title)
    most = [title for title, count in titles.items() if 2 * count > titles.total()]
    wanted = assignment.title if assignment else next(iter(most), None)

    def judged(row: Submission) -> Submission:
        note = row.hand_in
        if not (note and note.title) or (assignment and note.assignment == assignment.id):
            return row
        if wanted is not None and note.title != wanted:
            return replace(row, programs=(), problem=other_assignment(note.title))
        if assignment:
            flag = Message("This is work for another assignment of the same title.")
        elif wanted is None:
            flag = Message(
                "The hand-ins are for several assignments. This one is for: {title}",
                title=note.title,
            )
        else:
            return row
        return replace(row, flags=(*row.flags, flag))

    return list(map(judged, rows))


def _told_apart(row: Submission, counts: Counter[str], game: str | None) -> Submission:
    if counts[row.name] > 1 and row.number:
        return replace(row, name=f"{row.name} ({row.number})")
    first, number = names.copy_number(row.name)
    if counts[row.name] > 1:
        flag = Message("Another row has the same name.")
    elif number and first in counts and not names.is_anybodys(first, game):
        flag = Message("This may be a second attempt by {name}.", name=first)
    else:
        return row
    return replace(row, flags=(*row.flags, flag))
