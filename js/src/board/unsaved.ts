// A notebook can save a widget's traits, so whatever names pupils comes by messages instead.
// kcwidget/widgets/board.py is the far end.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Model } from "../shared/link";

const NOTHING_YET = { _state: { revision: 0, answered: [], notice: null } };

/** A model in which those values read like traits. The caller renders again as they arrive. */
export function useUnsaved(model: Model): Model {
  const [values] = useState<Record<string, unknown>>({ ...NOTHING_YET });
  const [, setLatest] = useState<object>();
  useLayoutEffect(() => {
    const receive = (message: unknown) => {
      const { unsaved } = message as { unsaved?: object };
      if (!unsaved) return;
      Object.assign(values, unsaved);
      setLatest(unsaved);
    };
    model.on("msg:custom", receive);
    return () => model.off("msg:custom", receive);
  }, [model, values]);
  return useMemo(
    () => ({
      get: (name) => (name in values ? values[name] : model.get(name)),
      on: (event, callback) => model.on(event, callback),
      off: (event, callback) => model.off(event, callback),
      // Python sends everything again to a page that is new, or has missed a message.
      send: (intent) => model.send({ ...(intent as object), edition: values.edition ?? null }),
    }),
    [model, values],
  );
}
