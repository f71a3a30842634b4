import { CHANGES, type Change, type Diff } from '../../../shared/diff.ts';
import { engineKey } from '../../../shared/formats/cues.ts';
import { ascending, naturalKey } from '../../../shared/text.ts';
import { Stale } from '../errors.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { Gaps } from '../queries/gaps.ts';
import type { Pool } from '../workers/pool.ts';
import { change, cueChange, placeChange, soundChange, withPlatform } from './changes.ts';
import { pairGameWithMod, pairModWithGame, pairByPlatform, type Pair, type Pairing } from './pairing.ts';
import {
  inventoryOf,
  type Inventory,
  type InventoryItem,
  type InventoryCue,
  type InventorySound,
} from './inventory.ts';
import { scriptChanges } from './script-changes.ts';
import { subtitleChanges } from './subtitle-changes.ts';

/** What differs between two up-to-date installs. Only sounds whose stored bytes differ are decoded. */
export function diffInstalls(a: OpenInstall, b: OpenInstall, job: Job = {}): Promise<Diff> {
  return retrying([a, b], () =>
    diffInventories(a.readNow(inventoryOf, a.encoding), b.readNow(inventoryOf, b.encoding), a.context.pool, job),
  );
}

async function diffInventories(inA: Inventory, inB: Inventory, pool: Pool, job: Job): Promise<Diff> {
  const overlay = inA.partial !== inB.partial;
  const pair = !overlay ? pairByPlatform : inB.partial ? pairGameWithMod : pairModWithGame;
  const sounds = pairAll(inA.sounds, inB.sounds, pair, (a, b) => a.audio.hash === b.audio.hash);
  // The workers compare the sounds while the cues are paired here.
  const comparing = soundChanges(
    sounds.flatMap(({ different }) => different),
    pool,
    job,
  );
  const cues = pairAll(inA.cues, inB.cues, pair, sameCue);

  const pairings: Pairing<InventoryItem>[] = [...sounds, ...cues];
  const [gapsInA, gapsInB] = [new Gaps(inA.problems), new Gaps(inB.problems)];
  const placed = (a: InventoryItem | null, b: InventoryItem | null): Change => placeChange(a, b, gapsInA, gapsInB);
  const [mixedA, mixedB] = [inA, inB].map(
    ({ sounds }) => new Set(sounds.flatMap(({ platforms }) => platforms)).size > 1,
  );
  const changes = [
    ...pairings.flatMap(({ added }) => added).map((item) => placed(null, item)),
    ...pairings.flatMap(({ removed }) => removed).map((item) => placed(item, null)),
    ...pairings.flatMap(({ moved }) => moved).map(([a, b]) => placed(a, b)),
    ...cues.flatMap(({ different }) => different).map(([a, b]) => cueChange(a, b)),
    ...subtitleChanges(inA, inB),
    ...scriptChanges(inA, inB),
    ...(await comparing),
  ].map((one) => withPlatform(one, mixedA, mixedB));
  return { overlay, unchanged: pairings.reduce((sum, { same }) => sum + same.length, 0), changes: inOrder(changes) };
}

function pairAll<T extends InventoryItem>(a: T[], b: T[], pair: Pair, same: (a: T, b: T) => boolean): Pairing<T>[] {
  const keyOf = ({ kind, name }: T): string => (kind === 'sound' ? name : `${kind} ${engineKey(name)}`);
  const [inA, inB] = [Map.groupBy(a, keyOf), Map.groupBy(b, keyOf)];
  return Array.from(new Set([...inA.keys(), ...inB.keys()]), (key) =>
    pair(inA.get(key) ?? [], inB.get(key) ?? [], same),
  );
}

function sameCue(a: InventoryCue, b: InventoryCue): boolean {
  return a.fields === b.fields || cueChange(a, b).fields.length === 0;
}

async function soundChanges(pairs: [InventorySound, InventorySound][], pool: Pool, job: Job): Promise<Change[]> {
  const changes: Change[] = [];
  let failure: Error | undefined;
  await pool.each('compareAudioBriefly', pairs, {
    ...job,
    step: 'comparing',
    input: ([a, b]) => ({ a: a.audio, b: b.audio }),
    bytes: ([a, b]) => a.audio.size + b.audio.size,
    done([a, b], outcome) {
      if (outcome.ok) changes.push(soundChange(a, b, outcome.value));
      else if (outcome.error instanceof Stale) failure = outcome.error;
      else
        changes.push(
          change('changed', a, b, `Its bytes differ, and it couldn't be compared: ${outcome.error.message}.`),
        );
    },
  });
  job.signal?.throwIfAborted();
  if (failure) throw failure;
  return changes;
}

function inOrder(changes: Change[]): Change[] {
  return changes
    .map((one) => ({
      one,
      key: `${CHANGES.indexOf(one.change)} ${naturalKey(`${one.name}\0${one.kind} ${one.a?.levels} ${one.b?.levels}`)} ${one.detail}`,
    }))
    .sort((x, y) => ascending(x.key, y.key))
    .map(({ one }) => one);
}
