import { useState } from "preact/hooks";

/** State that goes back to null by itself as soon as `same` is no longer the same. */
export function useWhile<T>(same: unknown): [T | null, (value: T | null) => void] {
  const [last, setLast] = useState<{ value: T | null; same: unknown }>();
  return [last && last.same === same ? last.value : null, (value) => setLast({ value, same })];
}
