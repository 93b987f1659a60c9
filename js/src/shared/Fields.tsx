import type { ComponentChildren } from "preact";
import "./fields.css";

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export function Switch({ on, onChange, children }: SwitchProps) {
  return (
    <button
      type="button"
      class="kc-field kc-switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {children}
    </button>
  );
}

interface ChoiceProps {
  value: string;
  /** Each value, and the words for it. */
  options: Record<string, string | number>;
  onChange(value: string): void;
  /** The visible label; or else `label`, for screen readers alone. */
  children?: ComponentChildren;
  label?: string;
}

export function Choice({ value, options, onChange, children, label }: ChoiceProps) {
  return (
    <label class="kc-field">
      {children}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(options).map(([option, words]) => (
          <option value={option}>{words}</option>
        ))}
      </select>
    </label>
  );
}
