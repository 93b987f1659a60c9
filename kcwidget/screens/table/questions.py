"""What a table asks before it loses work, or shows what is covered."""

from __future__ import annotations

from kcwidget.locale.sentences import plural, say
from kcwidget.screens.protocol import Asked


def about_dropping(later: int, *, with_notes: bool, covered: bool) -> Asked:
    sentences = [
        plural(
            "You are looking at an earlier moment. "
            "Playing on from here forgets the {count} later move.",
            "You are looking at an earlier moment. "
            "Playing on from here forgets the {count} later moves.",
            later,
        )
    ]
    if with_notes:
        sentences.append(say("Later comments, marks and what-ifs go too."))
    sentences.append(
        say("A what-if keeps the game as it is, but may give away cards that are covered.")
        if covered
        else say("A what-if keeps the game as it is.")
    )
    return "Play on from here?", " ".join(sentences), "Play from here", "Keep the game"


def about_a_what_if() -> Asked:
    text = "This game isn't over, and a what-if may give away cards that are covered."
    return "Go into a what-if?", text, "Go in", "Stay in the game"


def about_deleting() -> Asked:
    text = "Its moves and comments go, and so does every what-if inside it."
    return "Delete this what-if?", text, "Delete it", "Keep it"


def about_saving() -> Asked:
    text = "Whoever reads the file can see every hand, and the order of the stock."
    return "Save with the covered cards?", text, "Save it all", "Don't save"


def about_opening(file: str) -> Asked:
    text = say("{file} would replace this game, and what isn't saved is lost.", file=file)
    return "Open another game?", text, "Open it", "Keep this game"


def about_putting_away() -> Asked:
    text = "This game has comments, marks or what-ifs that aren't saved. Save is under Study."
    return "Start another game?", text, "Start anyway", "Keep this game"
