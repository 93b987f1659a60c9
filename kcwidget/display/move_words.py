"""Each way to put a play into words, in each voice. `narration.tell_play` fills the gaps."""

from __future__ import annotations

from collections.abc import Mapping

from kcwidget.locale.sentences import phrase

Voice = Mapping[str, str]
"""By the kind of play. A kind that ends in `_seen` names the card taken from the stock."""

YOU: Voice = {
    "draw": phrase("You draw a card.", "what you do"),
    "draw_seen": phrase("You draw {cards}.", "what you do"),
    "end": phrase("You end the turn.", "what you do"),
    "end_taking": phrase("You end the turn, taking a card.", "what you do"),
    "end_taking_seen": phrase("You end the turn, taking {cards}.", "what you do"),
    "pass": phrase("You pass.", "what you do"),
    "pass_taking": phrase("You pass, taking a card.", "what you do"),
    "pass_taking_seen": phrase("You pass, taking {cards}.", "what you do"),
    # Translators: in every move, {source} and {target} are directions, and {end} is a card.
    "pile": phrase(
        "You move {source} pile onto {end} in {target}, which leaves {source} vacant.",
        "what you do",
    ),
    "pile_to_corner": phrase(
        "You move {source} pile into {target} corner, which leaves {source} vacant.", "what you do"
    ),
    "under": phrase("You play {cards} under {end} in {target}.", "what you do"),
    "on": phrase("You play {cards} on {end} in {target}.", "what you do"),
    "corner": phrase("You open {target} corner with {cards}.", "what you do"),
    "fill": phrase("You fill {target} with {cards}.", "what you do"),
}
NAMED: Voice = {
    "draw": phrase("{name} draws a card.", "what a player does"),
    "draw_seen": phrase("{name} draws {cards}.", "what a player does"),
    "end": phrase("{name} ends the turn.", "what a player does"),
    "end_taking": phrase("{name} ends the turn, taking a card.", "what a player does"),
    "end_taking_seen": phrase("{name} ends the turn, taking {cards}.", "what a player does"),
    "pass": phrase("{name} passes.", "what a player does"),
    "pass_taking": phrase("{name} passes, taking a card.", "what a player does"),
    "pass_taking_seen": phrase("{name} passes, taking {cards}.", "what a player does"),
    "pile": phrase(
        "{name} moves {source} pile onto {end} in {target}, which leaves {source} vacant.",
        "what a player does",
    ),
    "pile_to_corner": (
        phrase(
            "{name} moves {source} pile into {target} corner, which leaves {source} vacant.",
            "what a player does",
        )
    ),
    "under": phrase("{name} plays {cards} under {end} in {target}.", "what a player does"),
    "on": phrase("{name} plays {cards} on {end} in {target}.", "what a player does"),
    "corner": phrase("{name} opens {target} corner with {cards}.", "what a player does"),
    "fill": phrase("{name} fills {target} with {cards}.", "what a player does"),
}
PUPIL: Voice = {  # for the teacher, who sees every card that the pupil takes
    # Translators: the teacher reads these about a pupil who isn't named.
    "draw_seen": phrase("Draws {cards}.", "what a pupil does"),
    "end": phrase("Ends the turn.", "what a pupil does"),
    "end_taking_seen": phrase("Ends the turn, taking {cards}.", "what a pupil does"),
    "pass": phrase("Passes.", "what a pupil does"),
    "pass_taking_seen": phrase("Passes, taking {cards}.", "what a pupil does"),
    "pile": phrase(
        "Moves {source} pile onto {end} in {target}, which leaves {source} vacant.",
        "what a pupil does",
    ),
    "pile_to_corner": phrase(
        "Moves {source} pile into {target} corner, which leaves {source} vacant.",
        "what a pupil does",
    ),
    "under": phrase("Plays {cards} under {end} in {target}.", "what a pupil does"),
    "on": phrase("Plays {cards} on {end} in {target}.", "what a pupil does"),
    "corner": phrase("Opens {target} corner with {cards}.", "what a pupil does"),
    "fill": phrase("Fills {target} with {cards}.", "what a pupil does"),
}

# A turn has any number of plays, so its sentence lists whole clauses.

YOU_IN_A_TURN: Voice = {
    # Translators: these fill "You {plays}.": "You draw a card, then play 9♥ on 10♣ …".
    "draw": phrase("draw a card", "clause after You"),
    "draw_seen": phrase("draw {cards}", "clause after You"),
    "end": phrase("end the turn", "clause after You"),
    "end_taking": phrase("end the turn, taking a card", "clause after You"),
    "end_taking_seen": phrase("end the turn, taking {cards}", "clause after You"),
    "pass": phrase("pass", "clause after You"),
    "pass_taking": phrase("pass, taking a card", "clause after You"),
    "pass_taking_seen": phrase("pass, taking {cards}", "clause after You"),
    "pile": phrase("move {source} pile onto {end} in {target}", "clause after You"),
    "pile_to_corner": phrase("move {source} pile into {target} corner", "clause after You"),
    "under": phrase("play {cards} under {end} in {target}", "clause after You"),
    "on": phrase("play {cards} on {end} in {target}", "clause after You"),
    "corner": phrase("open {target} corner with {cards}", "clause after You"),
    "fill": phrase("fill {target} with {cards}", "clause after You"),
}
NAMED_IN_A_TURN: Voice = {
    # Translators: these fill "{name} {plays}.".
    "draw": phrase("draws a card", "clause after a name"),
    "draw_seen": phrase("draws {cards}", "clause after a name"),
    "end": phrase("ends the turn", "clause after a name"),
    "end_taking": phrase("ends the turn, taking a card", "clause after a name"),
    "end_taking_seen": phrase("ends the turn, taking {cards}", "clause after a name"),
    "pass": phrase("passes", "clause after a name"),
    "pass_taking": phrase("passes, taking a card", "clause after a name"),
    "pass_taking_seen": phrase("passes, taking {cards}", "clause after a name"),
    "pile": phrase("moves {source} pile onto {end} in {target}", "clause after a name"),
    "pile_to_corner": phrase("moves {source} pile into {target} corner", "clause after a name"),
    "under": phrase("plays {cards} under {end} in {target}", "clause after a name"),
    "on": phrase("plays {cards} on {end} in {target}", "clause after a name"),
    "corner": phrase("opens {target} corner with {cards}", "clause after a name"),
    "fill": phrase("fills {target} with {cards}", "clause after a name"),
}
INSTRUCTION: Voice = {  # only in English is this the same as what "you" do
    # Translators: these follow "Try this:" and also "What you did:". An infinitive suits both.
    "draw": phrase("draw a card", "instruction"),
    "end": phrase("end the turn", "instruction"),
    "end_taking": phrase("end the turn, taking a card", "instruction"),
    "pass": phrase("pass", "instruction"),
    "pass_taking": phrase("pass, taking a card", "instruction"),
    "pile": phrase("move {source} pile onto {end} in {target}", "instruction"),
    "pile_to_corner": phrase("move {source} pile into {target} corner", "instruction"),
    "under": phrase("play {cards} under {end} in {target}", "instruction"),
    "on": phrase("play {cards} on {end} in {target}", "instruction"),
    "corner": phrase("open {target} corner with {cards}", "instruction"),
    "fill": phrase("fill {target} with {cards}", "instruction"),
}
