"""Each way to put a play into words, in each voice. `narration.tell_play` fills the gaps."""

from __future__ import annotations

from collections.abc import Mapping

Voice = Mapping[str, str]
"""By the kind of play. A kind that ends in `_seen` names the card taken from the stock."""

YOU: Voice = {
    "draw": "You draw a card.",
    "draw_seen": "You draw {cards}.",
    "end": "You end the turn.",
    "end_taking": "You end the turn, taking a card.",
    "end_taking_seen": "You end the turn, taking {cards}.",
    "pass": "You pass.",
    "pass_taking": "You pass, taking a card.",
    "pass_taking_seen": "You pass, taking {cards}.",
    "pile": "You move {source} pile onto {end} in {target}, which leaves {source} vacant.",
    "pile_to_corner": "You move {source} pile into {target} corner, which leaves {source} vacant.",
    "under": "You play {cards} under {end} in {target}.",
    "on": "You play {cards} on {end} in {target}.",
    "corner": "You open {target} corner with {cards}.",
    "fill": "You fill {target} with {cards}.",
}
NAMED: Voice = {
    "draw": "{name} draws a card.",
    "draw_seen": "{name} draws {cards}.",
    "end": "{name} ends the turn.",
    "end_taking": "{name} ends the turn, taking a card.",
    "end_taking_seen": "{name} ends the turn, taking {cards}.",
    "pass": "{name} passes.",
    "pass_taking": "{name} passes, taking a card.",
    "pass_taking_seen": "{name} passes, taking {cards}.",
    "pile": "{name} moves {source} pile onto {end} in {target}, which leaves {source} vacant.",
    "pile_to_corner": (
        "{name} moves {source} pile into {target} corner, which leaves {source} vacant."
    ),
    "under": "{name} plays {cards} under {end} in {target}.",
    "on": "{name} plays {cards} on {end} in {target}.",
    "corner": "{name} opens {target} corner with {cards}.",
    "fill": "{name} fills {target} with {cards}.",
}
PUPIL: Voice = {  # for the teacher, who sees every card that the pupil takes
    "draw_seen": "Draws {cards}.",
    "end": "Ends the turn.",
    "end_taking_seen": "Ends the turn, taking {cards}.",
    "pass": "Passes.",
    "pass_taking_seen": "Passes, taking {cards}.",
    "pile": "Moves {source} pile onto {end} in {target}, which leaves {source} vacant.",
    "pile_to_corner": "Moves {source} pile into {target} corner, which leaves {source} vacant.",
    "under": "Plays {cards} under {end} in {target}.",
    "on": "Plays {cards} on {end} in {target}.",
    "corner": "Opens {target} corner with {cards}.",
    "fill": "Fills {target} with {cards}.",
}

# A turn has any number of plays, so its sentence lists whole clauses.

YOU_IN_A_TURN: Voice = {
    "draw": "draw a card",
    "draw_seen": "draw {cards}",
    "end": "end the turn",
    "end_taking": "end the turn, taking a card",
    "end_taking_seen": "end the turn, taking {cards}",
    "pass": "pass",
    "pass_taking": "pass, taking a card",
    "pass_taking_seen": "pass, taking {cards}",
    "pile": "move {source} pile onto {end} in {target}",
    "pile_to_corner": "move {source} pile into {target} corner",
    "under": "play {cards} under {end} in {target}",
    "on": "play {cards} on {end} in {target}",
    "corner": "open {target} corner with {cards}",
    "fill": "fill {target} with {cards}",
}
NAMED_IN_A_TURN: Voice = {
    "draw": "draws a card",
    "draw_seen": "draws {cards}",
    "end": "ends the turn",
    "end_taking": "ends the turn, taking a card",
    "end_taking_seen": "ends the turn, taking {cards}",
    "pass": "passes",
    "pass_taking": "passes, taking a card",
    "pass_taking_seen": "passes, taking {cards}",
    "pile": "moves {source} pile onto {end} in {target}",
    "pile_to_corner": "moves {source} pile into {target} corner",
    "under": "plays {cards} under {end} in {target}",
    "on": "plays {cards} on {end} in {target}",
    "corner": "opens {target} corner with {cards}",
    "fill": "fills {target} with {cards}",
}
INSTRUCTION: Voice = {  # only in English is this the same as what "you" do
    "draw": "draw a card",
    "end": "end the turn",
    "end_taking": "end the turn, taking a card",
    "pass": "pass",
    "pass_taking": "pass, taking a card",
    "pile": "move {source} pile onto {end} in {target}",
    "pile_to_corner": "move {source} pile into {target} corner",
    "under": "play {cards} under {end} in {target}",
    "on": "play {cards} on {end} in {target}",
    "corner": "open {target} corner with {cards}",
    "fill": "fill {target} with {cards}",
}
