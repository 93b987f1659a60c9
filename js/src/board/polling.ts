import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Polls to sit out for an answer. Behind a running cell, they would otherwise pile up. */
const PATIENCE = 15;

/** Ask for news while `root` is on screen. Python has no clock of its own to watch the folder by. */
export function usePolling(
  root: RefObject<HTMLElement | null>,
  ask: () => void,
  isWaiting: () => boolean,
  everyMs = 2000,
) {
  const latest = useRef({ ask, isWaiting });
  latest.current = { ask, isWaiting };
  useEffect(() => {
    let [onScreen, skipped] = [false, 0];
    const observer = new IntersectionObserver((entries) => {
      onScreen = !!entries.at(-1)?.isIntersecting;
    });
    if (root.current) observer.observe(root.current);
    const timer = setInterval(() => {
      if (!onScreen || document.hidden) return;
      if (latest.current.isWaiting() && ++skipped < PATIENCE) return;
      skipped = 0;
      latest.current.ask();
    }, everyMs);
    return () => {
      clearInterval(timer);
      observer.disconnect();
    };
  }, [root, everyMs]);
}
