// Whether to read things as they appear. Every widget in the browser shares the one setting.
import { useLayoutEffect, useState } from "preact/hooks";

const KEY = "kcwidget:read-aloud";
/** Where storage is refused, the setting lasts as long as the page. */
const page = globalThis as { kcwidgetReadsAloud?: boolean };

function isOn(): boolean {
  try {
    return page.kcwidgetReadsAloud ?? localStorage.getItem(KEY) === "on";
  } catch {
    return false;
  }
}

function turn(on: boolean) {
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
    delete page.kcwidgetReadsAloud;
  } catch {
    page.kcwidgetReadsAloud = on;
  }
  window.dispatchEvent(new Event(KEY));
}

export function useSetting() {
  const [on, setOn] = useState(isOn);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of [KEY, "storage"]) {
      window.addEventListener(type, () => setOn(isOn()), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return [on, turn] as const;
}
