import type { HouseRules as Rules } from "../protocol";
import { Choice, Switch } from "../shared/Fields";
import { phrase, useWords } from "../shared/words";

const SIZES = Object.fromEntries(Array.from({ length: 24 }, (_, index) => [index + 1, index + 1]));

export function RuleSwitches({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const { say } = useWords();
  const change = (changes: Partial<Rules>) => onChange({ ...rules, ...changes });
  const vacancies = {
    ends_turn: say(phrase("Filling it ends the turn", "a vacancy")),
    must_fill: say(phrase("Fill it, then play on", "a vacancy")),
    may_fill: say(phrase("It may be left empty", "a vacancy")),
  };
  const draws = {
    start: say(phrase("To start each turn", "when to draw")),
    end: say(phrase("To end each turn", "when to draw")),
    stuck: say(phrase("Only after a pass", "when to draw")),
  };
  return (
    <div class="kc-fields">
      <Switch on={rules.ascending} onChange={(ascending) => change({ ascending })}>
        {say("The twist: play under piles")}
      </Switch>
      <Switch
        on={rules.kings === "corner"}
        onChange={(on) => change({ kings: on ? "corner" : "free" })}
      >
        {say("Kings must go to a corner")}
      </Switch>
      <Switch
        on={rules.dealt_king === "replaced"}
        onChange={(on) => change({ dealt_king: on ? "replaced" : "stays" })}
      >
        {say("Move dealt Kings to corners")}
      </Switch>
      <Choice value={rules.vacancy} options={vacancies} onChange={(vacancy) => change({ vacancy })}>
        {say("A vacancy")}
      </Choice>
      <Choice value={rules.draw} options={draws} onChange={(draw) => change({ draw })}>
        {say(phrase("Draw", "house rule: when to draw"))}
      </Choice>
      <Choice
        value={`${rules.hand_size}`}
        options={SIZES}
        onChange={(size) => change({ hand_size: +size })}
      >
        {/* Translators: how many cards each player is dealt. */}
        {say("Cards each")}
      </Choice>
    </div>
  );
}
