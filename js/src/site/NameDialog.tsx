import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../shared/words";
import { Switch } from "./Switch";

const LONGEST_NAME = 60;

interface Props {
  /** Why it is asked. */
  reason: string;
  action: string;
  onName(name: string): void;
  /** The bar's switch is out of reach behind it. */
  onLanguage(language: string): void;
  /** Without it, there is no going on without a name. */
  onCancel?: () => void;
}

export function NameDialog({ reason, action, onName, onLanguage, onCancel }: Props) {
  const { say } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [name, setName] = useState("");
  const open = () => dialog.current?.showModal();
  useLayoutEffect(open, []);
  return (
    <dialog ref={dialog} aria-labelledby="name-label" onClose={onCancel ?? open}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (name.trim()) onName(name);
        }}
      >
        <label id="name-label" for="name">
          {say("What is your name?")}
        </label>
        <p>{reason}</p>
        <input
          id="name"
          value={name}
          maxLength={LONGEST_NAME}
          required
          autocomplete="off"
          autocapitalize="words"
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit">{action}</button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            {say("Cancel")}
          </button>
        )}
      </form>
      <Switch onChoose={onLanguage} />
    </dialog>
  );
}
