import type { Change } from '../diff.ts';
import type { CueFields, Interval } from './cues.ts';
import { span } from '../text.ts';

/** Repacking raises a cue's version and changes nothing that is heard. */
const UNHEARD = ['kind', 'version', 'repeatsAssumed', 'permutations'];

/** A cue's fields by name. Permutations go by their sounds, so that removing one doesn't shift the rest. */
export function flatFields(fields: CueFields): Map<string, unknown> {
  const flat = new Map<string, unknown>(Object.entries(fields).filter(([name]) => !UNHEARD.includes(name)));
  const permutations = fields.kind === 'group' ? fields.permutations : [];
  for (const [sound, same] of Map.groupBy(permutations, (permutation) => permutation.sound)) {
    same.forEach(({ weight, volume, pitch }, i) => {
      const label = i === 0 ? sound : `${sound} (${i + 1})`;
      flat.set(`${label} weight`, weight).set(`${label} volume`, volume).set(`${label} pitch`, pitch);
    });
  }
  return flat;
}

export function changedFields(a: CueFields, b: CueFields): Change['fields'] {
  const [before, after] = [flatFields(a), flatFields(b)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((field) => ({ field, a: before.get(field) ?? null, b: after.get(field) ?? null }))
    .filter((change) => JSON.stringify(change.a) !== JSON.stringify(change.b));
}

export function fieldText(value: unknown): string {
  if (value === null || value === '') return 'none';
  return typeof value === 'object' ? span(value as Interval) : String(value);
}
