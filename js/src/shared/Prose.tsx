import { h } from "preact";
import { Sentence } from "./Sentence";

/** An author's Markdown, from kcwidget/display/prose.py. It is drawn as nodes, never as HTML. */
export type Parts = (string | [tag: string, parts: Parts, start?: number])[];

export function Prose({ parts }: { parts: Parts }) {
  return (
    <>
      {parts.map((part) =>
        typeof part === "string" ? (
          <Sentence text={part} />
        ) : (
          h(part[0], { start: part[2] }, <Prose parts={part[1]} />)
        ),
      )}
    </>
  );
}
