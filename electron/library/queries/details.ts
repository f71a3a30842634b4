import type { Database } from 'better-sqlite3';
import { rateName } from '../../../shared/audio/format.ts';
import type { CallInfo, CueDetails, Details, PermutationInfo, SoundDetails } from '../../../shared/details.ts';
import { engineKey, type GroupFields } from '../../../shared/formats/cues.ts';
import { scriptLine, SOUND_COMMANDS, type SoundCommand } from '../../../shared/formats/scripts/commands.ts';
import type { CueRow, ItemHandle, SoundRow } from '../../../shared/model.ts';
import { inLevel } from '../../../shared/playback/in-level.ts';
import { odds } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { all } from '../index/statements.ts';
import { copiesOf, filesOf } from './copies.ts';
import { fieldsOf, handleOf, MOST_RELATIVES, variantsOf, type Cue, type Item } from './items.ts';
import { referencesIn, usersOf } from './links.ts';
import { cueNotes, quirkNotes } from './notes.ts';
import { rowsWithIds } from './rows.ts';
import { levelFor, soloScore } from './score.ts';
import { whoPlays } from './uses.ts';

/** All that the game's files say about an item. A cue's links are resolved in `level`. */
export function detailsOf(db: Database, id: number, level: number | null = null): Details | null {
  const [row] = rowsWithIds(db, [id]);
  if (!row || row.kind === 'lost') return null;
  return row.kind === 'sound' ? soundDetails(db, row) : cueDetails(db, row, levelFor(row, level));
}

function soundDetails(db: Database, sound: SoundRow): SoundDetails {
  const groups = usersOf(db, sound);
  const usedBy = [...new Map(groups.flatMap((group) => usersOf(db, group)).map((cue) => [cue.id, cue])).values()];
  const sameAudio = `SELECT id, kind, name FROM items WHERE hash = ? AND id != ? ORDER BY place LIMIT ${MOST_RELATIVES}`;
  return {
    ...sound,
    copies: copiesOf(db, sound).map(({ audio: _, ...copy }) => copy),
    variants: variantsOf(db, sound),
    sameAudio: all(db, sameAudio, sound.hash, sound.id),
    groups: groups.map(handleOf),
    usedBy: usedBy.map(handleOf),
    ...whoPlays(db, sound.id),
    notes: [...new Set(soundNotes(db, sound, groups))],
  };
}

function soundNotes(db: Database, sound: SoundRow, groups: Cue[]): string[] {
  if (groups.length === 0 && sound.rate !== ENGINE_RATE) {
    return [`The game ignores its ${rateName(sound.rate)}, and plays ${rateName(ENGINE_RATE)} times the pitch.`];
  }
  return groups.flatMap((group) => [
    ...quirkNotes(db, soloScore(db, group, sound.id)),
    ...referencesIn(db, group)
      .filter(({ name, targets }) => name !== sound.name && targets.some(({ id }) => id === sound.id))
      .map(({ name }) => `Group ${group.name} names it ${name}, which matches only when case is ignored.`),
  ]);
}

function cueDetails(db: Database, cue: CueRow, level: number | null): CueDetails {
  const fields = fieldsOf(db, cue);
  const players = whoPlays(db, cue.id);
  const notes = cueNotes(db, cue, level);
  if (fields.kind === 'group' && fields.repeatsAssumed && fields.permutations.length > 1) {
    notes.push(
      `Version ${fields.version} stores no flag for repeats; they are assumed to be ${fields.preventRepeats ? 'prevented' : 'allowed'}.`,
    );
  }
  return {
    ...cue,
    files: filesOf(db, cue),
    fields,
    level,
    parts: referencesIn(db, cue).flatMap(({ role, name, targets }) =>
      role === 'permutation' ? [] : { part: role, name, link: linkAmong(targets, level) },
    ),
    permutations: fields.kind === 'group' ? permutationsOf(db, cue, fields, level) : [],
    usedBy: usersOf(db, cue).map(handleOf),
    ...players,
    scriptLine:
      fields.kind === 'group' ? null : scriptLine(fields.kind, engineKey(cue.name), familyOf(cue, players.calls)),
    notes,
  };
}

function permutationsOf(db: Database, group: Cue, fields: GroupFields, level: number | null): PermutationInfo[] {
  const targets = new Map(referencesIn(db, group).map(({ line, targets }) => [line, targets]));
  const present = fields.permutations.filter((_, i) => inLevel(targets.get(i) ?? [], level));
  const chances = new Map(odds(present.map(({ weight }) => weight)).map((chance, i) => [present[i], chance]));
  return fields.permutations.map((permutation, i) => {
    return { ...permutation, odds: chances.get(permutation) ?? 0, link: linkAmong(targets.get(i) ?? [], level) };
  });
}

function linkAmong(namesakes: Item[], level: number | null): ItemHandle | null {
  const found = inLevel(namesakes, level) ?? namesakes.at(0);
  return found ? handleOf(found) : null;
}

/** Which family of script commands suits an ambient: the one that scripts use for it, or else its category's. */
function familyOf({ category }: Cue, calls: CallInfo[]): SoundCommand['family'] {
  const used = SOUND_COMMANDS.get(calls.at(0)?.command ?? '')?.family;
  return used ?? (category === 'dialogue' || category === 'music' ? category : 'other');
}
