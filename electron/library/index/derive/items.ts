import type { Database } from 'better-sqlite3';
import { inLevel } from '../../../../shared/playback/in-level.ts';
import { fold } from '../../../../shared/text.ts';
import { splitSubtitle } from '../../../../shared/uses/speaker.ts';
import { all, insertAll } from '../statements.ts';
import { categoriesOf, referencedAmong } from './categories.ts';
import type { Draft } from './drafts.ts';

const AUDIOS = 'SELECT hash, codec, channels, rate, frames, size FROM audios';

export function storeItems(db: Database, drafts: Draft[], allLevels: number[]): void {
  const byHash = Map.groupBy(drafts, ({ hash }) => hash);
  const audios = new Map(all<{ hash: string | null }>(db, AUDIOS).map((audio) => [audio.hash, audio]));
  const [categories, referenced] = [categoriesOf(drafts), referencedAmong(drafts)];
  const wholeIn = wholeLevels(allLevels);
  const nameLevels = remembered((namesakes: Draft[]) => [...new Set(namesakes.flatMap(({ levels }) => levels))]);
  function rowOf(draft: Draft, heardIn: number[], own: object): object {
    const { id, kind, name, folded, text, levels, namesakes, copies } = draft;
    const speaker = text && splitSubtitle(text).speaker;
    return {
      id,
      kind,
      name,
      folded,
      sort_key: draft.sortKey,
      text,
      folded_text: text && fold(text),
      levels: Buffer.from(levels),
      heard_in: Buffer.from(heardIn),
      name_levels: Buffer.from(nameLevels(namesakes)),
      variant: Number(namesakes.length > 1),
      used: Number(draft.users.length > 0),
      copies,
      category: categories.get(draft),
      folded_speaker: speaker && fold(speaker),
      referenced: Number(referenced.has(draft)),
      ...own,
    };
  }
  const soundRow = (sound: Draft): object =>
    rowOf(sound, soundLevels(sound), {
      ...audios.get(sound.hash),
      alias: Number(byHash.get(sound.hash)?.length !== 1),
    });
  const cueRow = (cue: Draft): object => rowOf(cue, wholeIn(cue), cueColumns(cue));
  insertAll(db, 'items', drafts.filter(({ kind }) => kind === 'sound').map(soundRow));
  insertAll(db, 'items', drafts.filter(({ kind }) => kind !== 'sound').map(cueRow));
}

/** A mod's sound is stored in level 0, but is still looked for in the levels of the sound that it replaces. */
function soundLevels({ levels, replacesIn }: Draft): number[] {
  return replacesIn.length === 0 ? levels : [...new Set([...levels, ...replacesIn])].sort((a, b) => a - b);
}

function cueColumns(cue: Draft): object {
  const parts = played(cue);
  const permutations = cue.kind === 'group' ? parts : parts.flatMap(({ targets }) => targets).flatMap(played);
  const sounds = new Map(permutations.map(({ name, targets }) => [name, targets]));
  const needed = [...sounds.values(), ...(cue.kind === 'group' ? [] : parts.map(({ targets }) => targets))];
  const plays = [...new Set(parts.map(({ name }) => name))];
  return {
    plays: JSON.stringify(plays),
    sounds: sounds.size,
    missing: needed.filter(({ length }) => length === 0).length,
    loops: Number(cue.loops),
  };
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
  return (key) => known.getOrInsertComputed(key, work);
}
