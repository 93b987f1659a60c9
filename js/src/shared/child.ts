// A screen inside another. kcwidget/screens/nest.py is the far end.
import { useMemo } from "preact/hooks";
import type { Model } from "./link";

export const useChild = (model: Model, key: string): Model =>
  useMemo(() => childOf(model, key), [model, key]);

export function childOf(model: Model, key: string): Model {
  const inner = (event: string) => event.replace(/^change:/, `change:${key}/`);
  return {
    get: (name) => model.get(name === "_served" ? name : `${key}/${name}`),
    on: (event, callback) => model.on(inner(event), callback),
    off: (event, callback) => model.off(inner(event), callback),
    send(intent) {
      const { to } = intent as { to?: string };
      model.send({ ...(intent as object), to: to ? `${key}/${to}` : key });
    },
  };
}
