import { h } from "preact";
import { Sentence } from "./Sentence";

/** An author's Markdown, from kcwidget/display/prose.py. It is drawn as nodes, never as HTML. */
export type Parts = (string | [tag: string, parts: Parts])[];

export function Prose({ parts }: { parts: Parts }) {
  return (
    <>
      {parts.map((part) =>
        typeof part === "string" ? (
          <Sentence text={part} />
        ) : (
          h(part[0], null, <Prose parts={part[1]} />)
        ),
      )}
    </>
  );
}
