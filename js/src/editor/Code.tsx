import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { phrase, useWords } from "../shared/words";

interface Props {
  code: string | null;
  label: string;
  /** Shown while there is no code. */
  placeholder: string;
  button: string;
  children?: ComponentChildren;
}

/** Text to select, with a button that copies it. */
export function Code({ code, label, placeholder, button, children }: Props) {
  const { say } = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ code: string | null; outcome: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code ?? "");
      setTried({ code, outcome: phrase("Copied.") });
    } catch {
      // Frames and pages served over plain HTTP are often refused the clipboard.
      box.current?.focus();
      box.current?.select();
      setTried({ code, outcome: phrase("Selected: copy it with Ctrl+C or ⌘C.") });
    }
  };
  return (
    <div class="kc-code">
      <div class="kc-code-text">
        <div aria-live="polite">{tried?.code === code ? <b>{say(tried.outcome)}</b> : label}</div>
        <textarea
          ref={box}
          readOnly
          aria-label={label}
          placeholder={placeholder}
          value={code ?? ""}
          data-jp-suppress-context-menu
        />
      </div>
      <Button off={!code} onPress={copy}>
        {button}
      </Button>
      {children}
    </div>
  );
}
