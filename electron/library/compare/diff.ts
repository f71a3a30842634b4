import type { Comparison } from '../../../shared/audio/compare.ts';
import { describe } from '../../../shared/audio/verdict.ts';
import { CHANGES, type Change, type Diff } from '../../../shared/diff.ts';
import { changedFields, fieldText } from '../../../shared/formats/cue-fields.ts';
import { engineKey } from '../../../shared/formats/cues.ts';
import { ascending, duration, levelList, naturalKey } from '../../../shared/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { audioOf, type Cue, type Item, type Sound } from '../catalog/items.ts';
import { Stale } from '../errors.ts';
import type { Job } from '../job.ts';
import type { Library } from '../library.ts';
import { pairUp, type Pairing } from './pairing.ts';

/** A lossy codec shifts the level a little by itself. */
const SAME_GAIN_DB = 1;

/** What differs between two up-to-date installs. Only sounds whose stored bytes differ are decoded. */
export function diffInstalls(a: Library, b: Library, job: Job = {}): Promise<Diff> {
  return a.retrying(() => b.retrying(() => diff(a, b, job)));
}

async function diff({ catalog: inA, pool }: Library, { catalog: inB }: Library, job: Job): Promise<Diff> {
  const overlay = inA.partial !== inB.partial;
  // Against a mod, the game's side can show what the mod adds, but the mod's can't show that anything was removed.
  const complete = { a: !overlay || inB.partial, b: !overlay || inA.partial };
  function pairAll<T extends Item>(
    a: T[],
    b: T[],
    nameOf: (item: T) => string,
    same: (a: T, b: T) => boolean,
  ): Pairing<T>[] {
    const [byNameA, byNameB] = [Map.groupBy(a, nameOf), Map.groupBy(b, nameOf)];
    const names = new Set([...byNameA.keys(), ...byNameB.keys()]);
    return Array.from(names, (name) => pairUp(byNameA.get(name) ?? [], byNameB.get(name) ?? [], same, complete));
  }
  const sounds = pairAll(
    inA.sounds,
    inB.sounds,
    ({ name }) => name,
    (a, b) => a.hash === b.hash,
  );
  const cues = pairAll(inA.cues, inB.cues, ({ kind, name }) => `${kind} ${engineKey(name)}`, sameCue);
  const pairings: Pairing<Item>[] = [...sounds, ...cues];

  const changes = [
    ...pairings.flatMap(({ added, removed, moved }) => [
      ...added.map((item) =>
        change('added', null, item, `In ${levelList(item.levels)}.${damageIn(inA, item, 'first')}`),
      ),
      ...removed.map((item) =>
        change('removed', item, null, `Was in ${levelList(item.levels)}.${damageIn(inB, item, 'second')}`),
      ),
      ...moved.map(([a, b]) => change('moved', a, b, `From ${levelList(a.levels)} to ${levelList(b.levels)}.`)),
    ]),
    ...cues.flatMap(({ different }) => different.map(([a, b]) => changedCue(a, b))),
  ];
  let failure: Error | undefined;
  await pool.each(
    'compareAudioBriefly',
    sounds.flatMap(({ different }) => different),
    {
      ...job,
      step: 'comparing',
      input: ([a, b]) => ({ a: audioOf(a), b: audioOf(b) }),
      bytes: ([a, b]) => a.audio.size + b.audio.size,
      done([a, b], outcome) {
        if (outcome.ok) changes.push(changedSound(a, b, outcome.value));
        else if (outcome.stale) failure = new Stale(outcome.stale, outcome.cause);
        else changes.push(change('changed', a, b, `Its bytes differ, and it couldn't be compared: ${outcome.cause}.`));
      },
    },
  );
  job.signal?.throwIfAborted();
  if (failure) throw failure;

  const keyed = changes.map((one) => ({
    one,
    key: `${CHANGES.indexOf(one.change)} ${naturalKey(one.name)}\0${one.kind} ${one.detail}`,
  }));
  return {
    overlay,
    unchanged: pairings.reduce((sum, { same }) => sum + same.length, 0),
    changes: keyed.sort((x, y) => ascending(x.key, y.key)).map(({ one }) => one),
  };
}

function change(type: Change['change'], a: Item | null, b: Item | null, detail: string): Change {
  const { kind, name } = (b ?? a) as Item;
  const side = (item: Item | null): Change['a'] => item && { id: item.id, levels: item.levels };
  return { change: type, kind, name, a: side(a), b: side(b), comparison: null, fields: [], detail };
}

/** A damaged item is in no catalog, and would pass for one that was never there. */
function damageIn({ problems }: Catalog, { name }: Item, which: string): string {
  return problems.some((problem) => problem.name === name) ? ` It is damaged in the ${which} install.` : '';
}

function changedSound(a: Sound, b: Sound, comparison: Comparison | null): Change {
  if (!comparison) {
    const [before, after] = [a, b].map(({ audio }) => duration(audio.frames / audio.rate));
    return change('changed', a, b, `Its audio differs, and its length: ${before} → ${after}.`);
  }
  const { verdict, gainDb, inverted } = comparison;
  const reencoded =
    verdict === 'same-samples' || (verdict === 'same-recording' && !inverted && Math.abs(gainDb ?? 0) < SAME_GAIN_DB);
  return { ...change(reencoded ? 're-encoded' : 'changed', a, b, describe(comparison)), comparison };
}

function changedCue(a: Cue, b: Cue): Change {
  const fields = changedFields(a.fields, b.fields);
  const detail = fields.map((field) => `${field.field}: ${fieldText(field.a)} → ${fieldText(field.b)}`).join('; ');
  return { ...change('changed', a, b, detail), fields };
}

function sameCue(a: Cue, b: Cue): boolean {
  return JSON.stringify(a.fields) === JSON.stringify(b.fields) || changedFields(a.fields, b.fields).length === 0;
}
