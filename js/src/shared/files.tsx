// Save and Open, on the person's own computer. kcwidget/screens/files.py is the far end.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChosenFile, Download } from "../protocol";
import { Button } from "./Button";
import { useWords } from "./words";

/** One byte more than Python reads, so that it can tell that a file is too large. */
const MOST_BYTES = 6_000_001;
const KEEP_URL_MS = 60_000;

export function saveFile({ name, text, is_base64 }: Omit<Download, "id">) {
  const content = is_base64 ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/**
 * Call what this returns when asking Python for a file: the next `download` to arrive is saved.
 * So another view of the same screen, or a reloaded page, saves nothing.
 */
export function useDownload(download: Download | null): () => void {
  const isAwaited = useRef(false);
  useLayoutEffect(() => {
    if (!download || !isAwaited.current) return;
    isAwaited.current = false;
    saveFile(download);
  }, [download?.id]);
  return () => {
    isAwaited.current = true;
  };
}

export function readChosen(file: File, mostBytes = MOST_BYTES): Promise<ChosenFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, mostBytes));
  });
}

interface OpenProps {
  onOpen(file: ChosenFile): void;
  /** As for a file input, such as `.toml,.txt`. */
  accept?: string;
  children: ComponentChildren;
}

export function OpenButton({ onOpen, accept, children }: OpenProps) {
  const { say } = useWords();
  const input = useRef<HTMLInputElement>(null);
  const [unread, setUnread] = useState<string | null>(null);
  const read = (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    if (!file) return;
    readChosen(file).then(onOpen, () => setUnread(file.name));
    setUnread(null);
    chooser.value = ""; // or choosing the same file again would be no change
  };
  return (
    <>
      <Button onPress={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={(event) => read(event.currentTarget)}
      />
      {unread && (
        <span role="alert">{say("The browser couldn't read {name}.", { name: unread })}</span>
      )}
    </>
  );
}
