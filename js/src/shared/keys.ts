import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its name in lower case, such as `d` or `pagedown`. */
export type Keys = Record<string, () => unknown>;

/**
 * Returns a ref for any element of a widget. While that is drawn, the keys work wherever in the
 * widget the focus is: it rests on the root whenever the button that had it has gone.
 */
export function useKeys<T extends HTMLElement>(keys: Keys) {
  const element = useRef<T>(null);
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const root = element.current?.closest<HTMLElement>(".kc-root");
    const press = (event: KeyboardEvent) => {
      const action = latest.current[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).matches("input, select, textarea")) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    root?.addEventListener("keydown", press);
    return () => root?.removeEventListener("keydown", press);
  }, []);
  return element;
}
