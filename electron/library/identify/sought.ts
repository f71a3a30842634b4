import type { Database } from 'better-sqlite3';
import type { Sought } from '../../../shared/audio/matching/identify/leads.ts';
import { USUAL_PITCHES, type PitchRange } from '../../../shared/audio/matching/identify/pitches.ts';
import type { GroupFields } from '../../../shared/formats/cues.ts';
import { channelSpeed } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { all } from '../index/statements.ts';

export interface SoughtAudio extends Sought {
  hash: string;
}

/** Every audio of the install, with the pitches at which it may be heard. */
export function soughtAudios(db: Database): SoughtAudio[] {
  const inGroups = groupPitches(db);
  const select = `
    SELECT hash, marks, rate FROM fingerprints JOIN audios USING (hash)
    WHERE hash IN (SELECT hash FROM items) ORDER BY hash`;
  return all<{ hash: string; marks: Uint8Array; rate: number }>(db, select).map(({ hash, marks, rate }) => ({
    hash,
    marks,
    // A clip may also be made from an exported file, which plays at the stored rate.
    pitches: [USUAL_PITCHES, times(USUAL_PITCHES, rate / ENGINE_RATE), ...(inGroups.get(hash) ?? [])],
  }));
}

function groupPitches(db: Database): Map<string, PitchRange[]> {
  const select = `
    SELECT hash, channels, line, (SELECT fields FROM cues WHERE item = owner) AS fields
    FROM links JOIN refs ON refs.id = ref JOIN items ON items.id = links.item
    WHERE from_kind = 'group' AND hash NOT NULL`;
  const byHash = new Map<string, PitchRange[]>();
  for (const row of all<{ hash: string; channels: number; line: number; fields: string }>(db, select)) {
    const group: GroupFields = JSON.parse(row.fields);
    const { min, max } = group.permutations[row.line].pitch;
    const range = times([Math.min(min, max), Math.max(min, max)], group.pitch);
    const inAmbient = times(range, channelSpeed('ambient', group.channels, row.channels));
    byHash.getOrInsert(row.hash, []).push(range, inAmbient);
  }
  return byHash;
}

function times([min, max]: PitchRange, factor: number): PitchRange {
  return [min * factor, max * factor];
}
