import type { Menu, HouseRules as Rules } from "../protocol";
import { Sentence } from "../shared/Sentence";

export function clausesFor(sheet: Menu["sheet"], rules: Rules, scoring: boolean) {
  const chosen: Record<string, unknown> = { ...rules, scoring };
  const merged = new Map<string, string>();
  for (const [title, text, when] of sheet) {
    if (Object.entries(when).every(([rule, value]) => chosen[rule] === value)) {
      const sentence = text.replace("{hand_size}", `${rules.hand_size}`);
      merged.set(title, `${merged.get(title) ?? ""} ${sentence}`);
    }
  }
  return [...merged];
}

export function RuleSheet(props: { sheet: Menu["sheet"]; rules: Rules; scoring: boolean }) {
  return (
    <div class="kc-sheet">
      {clausesFor(props.sheet, props.rules, props.scoring).map(([title, text]) => (
        <div key={title}>
          <b>{title}.</b>
          <Sentence text={text} />
        </div>
      ))}
    </div>
  );
}
