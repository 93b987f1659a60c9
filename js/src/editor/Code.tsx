import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/Button";

/** The call that rebuilds the position, as text to select and with a button that copies it. */
export function Code({ code, children }: { code: string | null; children: ComponentChildren }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ code: string | null; outcome: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code ?? "");
      setTried({ code, outcome: "Copied." });
    } catch {
      // Frames and pages served over plain HTTP are often refused the clipboard.
      box.current?.focus();
      box.current?.select();
      setTried({ code, outcome: "Selected: copy it with Ctrl+C or ⌘C." });
    }
  };
  return (
    <div class="kc-code">
      <div class="kc-code-text">
        <div aria-live="polite">
          {tried?.code === code ? <b>{tried.outcome}</b> : "This position in Python"}
        </div>
        <textarea
          ref={box}
          readOnly
          aria-label="This position in Python"
          placeholder="Put right what is marked, and the code appears here."
          value={code ?? ""}
          data-jp-suppress-context-menu
        />
      </div>
      <Button off={!code} onPress={copy}>
        Copy code
      </Button>
      {children}
    </div>
  );
}
