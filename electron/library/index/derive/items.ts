import type { Database } from 'better-sqlite3';
import { inLevel } from '../../../../shared/playback/in-level.ts';
import { fold } from '../../../../shared/text.ts';
import { splitSubtitle } from '../../../../shared/uses/speaker.ts';
import { statement } from '../statements.ts';
import { categoriesOf, referencedAmong } from './categories.ts';
import type { Draft } from './drafts.ts';

const SOUND = `
  INSERT INTO items SELECT NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
    hash, codec, channels, rate, frames, size, ?, NULL, NULL, NULL, NULL
  FROM audios WHERE hash = ?`;
const CUE = `
  INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, ?, ?, ?, ?)`;

export function storeItems(db: Database, drafts: Draft[], allLevels: number[]): void {
  const byHash = Map.groupBy(drafts, ({ hash }) => hash);
  const [categories, referenced] = [categoriesOf(drafts), referencedAmong(drafts)];
  const wholeIn = wholeLevels(allLevels);
  const nameLevels = remembered((namesakes: Draft[]) => [...new Set(namesakes.flatMap(({ levels }) => levels))]);
  for (const draft of drafts) {
    const { id, kind, name, folded, sortKey, text, levels, namesakes, users, copies, hash } = draft;
    const speaker = text && splitSubtitle(text).speaker;
    const heardIn = kind === 'sound' ? soundLevels(draft) : wholeIn(draft);
    const common = [
      ...[id, kind, name, folded, sortKey, text, text && fold(text)],
      ...[levels, heardIn, nameLevels(namesakes)].map((set) => Buffer.from(set)),
      ...[Number(namesakes.length > 1), Number(users.length > 0), copies],
      ...[categories.get(draft), speaker && fold(speaker), Number(referenced.has(draft))],
    ];
    if (kind === 'sound') statement(db, SOUND).run(common, Number(byHash.get(hash)?.length !== 1), hash);
    else statement(db, CUE).run(common, cueColumns(draft));
  }
}

/** A mod's sound is stored in level 0, but is still looked for in the levels of the sound that it replaces. */
function soundLevels({ levels, replacesIn }: Draft): number[] {
  return replacesIn.length === 0 ? levels : [...new Set([...levels, ...replacesIn])].sort((a, b) => a - b);
}

function cueColumns(cue: Draft): unknown[] {
  const parts = played(cue);
  const permutations = cue.kind === 'group' ? parts : parts.flatMap(({ targets }) => targets).flatMap(played);
  const sounds = new Map(permutations.map(({ name, targets }) => [name, targets]));
  const needed = [...sounds.values(), ...(cue.kind === 'group' ? [] : parts.map(({ targets }) => targets))];
  const plays = [...new Set(parts.map(({ name }) => name))];
  return [JSON.stringify(plays), sounds.size, needed.filter(({ length }) => length === 0).length, Number(cue.loops)];
}

/** An impulse's alternate is not part of what it plays. */
function played({ references }: Draft): Draft['references'] {
  return references.filter(({ kind }) => kind !== 'impulse');
}

/** Gives the levels in which an item is present with all that it plays. */
function wholeLevels(allLevels: number[]): (draft: Draft) => number[] {
  const ofName = remembered((namesakes: Draft[]) =>
    namesakes.length === 1
      ? ofItem(namesakes[0])
      : allLevels.filter((level) => {
          const used = inLevel(namesakes, level);
          return used && ofItem(used).includes(level);
        }),
  );
  const ofItem: (draft: Draft) => number[] = remembered((draft: Draft) => {
    // An item in level 0, or with no level, is present in every level.
    let levels = draft.levels[0] ? draft.levels : allLevels;
    for (const { targets } of played(draft)) {
      const whole = ofName(targets);
      if (whole !== allLevels) levels = levels.filter((level) => whole.includes(level));
    }
    return levels;
  });
  return ofItem;
}

function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
