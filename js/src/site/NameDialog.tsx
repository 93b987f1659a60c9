import { useLayoutEffect, useRef, useState } from "preact/hooks";

const LONGEST_NAME = 60;

interface Props {
  /** Why it is asked. */
  reason: string;
  action: string;
  onName(name: string): void;
  /** Without it, there is no going on without a name. */
  onCancel?: () => void;
}

export function NameDialog({ reason, action, onName, onCancel }: Props) {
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
          What is your name?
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
            Cancel
          </button>
        )}
      </form>
    </dialog>
  );
}
