import { computed, type ComputedRef } from 'vue';

/** A computed value that keeps its identity while its JSON stays the same, so that nothing reacts to an equal one. */
export function steady<Value>(get: () => Value): ComputedRef<Value> {
  return computed((before?: Value) => {
    const now = get();
    return JSON.stringify(before) === JSON.stringify(now) ? (before as Value) : now;
  });
}
