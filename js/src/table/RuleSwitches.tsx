import type { HouseRules as Rules } from "../protocol";
import { Choice, Switch } from "../shared/Fields";

const VACANCY = {
  ends_turn: "Filling it ends the turn",
  must_fill: "Fill it, then play on",
  may_fill: "It may be left empty",
};
const DRAW = { start: "To start each turn", end: "To end each turn", stuck: "Only after a pass" };
const SIZES = Object.fromEntries(Array.from({ length: 24 }, (_, index) => [index + 1, index + 1]));

export function RuleSwitches({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const change = (changes: Partial<Rules>) => onChange({ ...rules, ...changes });
  return (
    <div class="kc-fields">
      <Switch on={rules.ascending} onChange={(ascending) => change({ ascending })}>
        The twist: play under piles
      </Switch>
      <Switch
        on={rules.kings === "corner"}
        onChange={(on) => change({ kings: on ? "corner" : "free" })}
      >
        Kings must go to a corner
      </Switch>
      <Switch
        on={rules.dealt_king === "replaced"}
        onChange={(on) => change({ dealt_king: on ? "replaced" : "stays" })}
      >
        Move dealt Kings to corners
      </Switch>
      <Choice value={rules.vacancy} options={VACANCY} onChange={(vacancy) => change({ vacancy })}>
        A vacancy
      </Choice>
      <Choice value={rules.draw} options={DRAW} onChange={(draw) => change({ draw })}>
        Draw
      </Choice>
      <Choice
        value={`${rules.hand_size}`}
        options={SIZES}
        onChange={(size) => change({ hand_size: +size })}
      >
        Cards each
      </Choice>
    </div>
  );
}
