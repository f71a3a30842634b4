import type { Database } from 'better-sqlite3';
import { channelName, rateName } from '../../../shared/audio/format.ts';
import type { Finding } from '../../../shared/findings.ts';
import type { GroupFields } from '../../../shared/formats/cues.ts';
import { computedTicks, durationAgrees } from '../../../shared/formats/sndd.ts';
import type { ItemHandle } from '../../../shared/model.ts';
import { channelSpeed } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { count } from '../../../shared/text.ts';
import { all } from '../index/statements.ts';
import { fieldsOf, itemWithId } from '../queries/items.ts';
import { usersOf } from '../queries/links.ts';
import { speedWords } from '../queries/notes.ts';
import { about } from './finding.ts';

/** A sound as a permutation of a group. */
interface Played extends ItemHandle {
  channels: number;
  rate: number;
  group: number;
  line: number;
}

/** A third of a semitone. So a 32 kHz sound at pitch 1.45 counts as playing at the right speed. */
const SPEED_TOLERANCE = 0.02;

/** The sounds that groups play. If level 0 has a variant of a name, the other variants are never heard. */
const PLAYED = `
  SELECT sound.id, sound.kind, sound.name, channels, rate, owner AS "group", line, place, links.rowid AS position
  FROM items sound JOIN links ON item = sound.id JOIN refs ON refs.id = ref
  WHERE kind = 'sound' AND (instr(levels, x'00') OR NOT instr(name_levels, x'00'))`;

export function* stereoImpulses(db: Database): Generator<Finding> {
  const select = `
    SELECT played.name, cue.id AS impulse
    FROM (${PLAYED} AND channels > 1) played CROSS JOIN links ON item = "group" JOIN items cue ON cue.id = owner
    WHERE cue.kind = 'impulse' ORDER BY cue.place, position`;
  for (const [id, stereo] of Map.groupBy(
    all<{ name: string; impulse: number }>(db, select),
    ({ impulse }) => impulse,
  )) {
    yield about(db, itemWithId(db, id) as ItemHandle, {
      severity: 'error',
      rule: 'stereo-impulse',
      message: `It plays the stereo sound ${namesOf(stereo)}.`,
      effect: "An impulse can't play stereo, so that is not heard.",
    });
  }
}

export function* channelCounts(db: Database): Generator<Finding> {
  const select = `
    WITH groups AS MATERIALIZED (SELECT DISTINCT item, fields ->> 'channels' AS claimed FROM cues WHERE kind = 'group')
    SELECT played.*, claimed FROM groups CROSS JOIN (${PLAYED}) played ON "group" = groups.item
    WHERE channels != claimed ORDER BY (SELECT place FROM items WHERE id = "group"), position`;
  for (const [id, others] of Map.groupBy(all<Played & { claimed: number }>(db, select), ({ group }) => group)) {
    const [{ claimed }] = others;
    const speed = others
      .map(({ channels, rate }) => (channelSpeed('ambient', claimed, channels) * ENGINE_RATE) / rate)
      .find((value) => value !== 1);
    const heard = speed !== undefined && usersOf(db, { id }).some(({ kind }) => kind === 'ambient');
    yield about(db, itemWithId(db, id) as ItemHandle, {
      severity: heard ? 'warning' : 'note',
      rule: 'channels',
      message: `It claims ${count(claimed, 'channel')} for the ${channelName(others[0].channels)} sound ${namesOf(others)}.`,
      effect: `Under an ambient that plays ${speedWords(speed ?? 1)}${heard || !speed ? '' : ', but no ambient here uses the group'}.`,
    });
  }
}

export function* rates(db: Database): Generator<Finding> {
  const played = all<Played>(db, `${PLAYED} AND rate != ${ENGINE_RATE} ORDER BY place, position`);
  const groups = new Map(Array.from(new Set(played.map(({ group }) => group)), (id) => [id, groupWithId(db, id)]));
  for (const same of Map.groupBy(played, ({ id }) => id).values()) {
    const wrong = same.flatMap((sound) => wrongSpeeds(sound, groups.get(sound.group) as Group));
    if (wrong.length === 0) continue;
    yield about(db, same[0], {
      severity: 'warning',
      rule: 'rate',
      message: `It is ${rateName(same[0].rate)}, which the game ignores and group ${namesOf(wrong)} doesn't make up for.`,
      effect: `It plays ${speedWords(wrong[0].speed)}.`,
    });
  }
}

export function* durations(db: Database): Generator<Finding> {
  const select = `
    SELECT items.id, kind, items.name, file, ticks, frames, rate, size, channels, codec
    FROM items JOIN copies ON item = items.id JOIN published ON published.id = source
    WHERE ticks NOT IN (0, frames * 60 / rate) ORDER BY items.place, published.place, instance`;
  const wrong = all<ItemHandle & Parameters<typeof durationAgrees>[0] & { file: string }>(db, select).filter(
    (copy) => !durationAgrees(copy),
  );
  for (const [copy] of Map.groupBy(wrong, ({ id }) => id).values()) {
    const { ticks, frames, rate, file } = copy;
    const computed = computedTicks(frames, rate);
    const message = `Its stored duration is ${count(ticks, 'tick')}, but its samples last ${computed}.`;
    const effect = `Whatever waits for it to end goes on too ${ticks < computed ? 'early' : 'late'}.`;
    yield { ...about(db, copy, { severity: 'warning', rule: 'duration', message, effect }), file };
  }
}

type Group = GroupFields & { name: string; playedBy: ('ambient' | 'impulse' | 'group')[] };

function groupWithId(db: Database, id: number): Group {
  const users = usersOf(db, { id }).map(({ kind }) => kind);
  // If nothing here plays the group, we assume that an ambient elsewhere does.
  const playedBy = users.length > 0 ? [...new Set(users)] : ['ambient' as const];
  return { ...fieldsOf<GroupFields>(db, { id }), name: (itemWithId(db, id) as ItemHandle).name, playedBy };
}

/** Each wrong speed at which the game plays the permutation. A speed of 1 is that of the recording. */
function wrongSpeeds({ channels, rate, line }: Played, group: Group): { name: string; speed: number }[] {
  const { pitch } = group.permutations[line];
  return group.playedBy.flatMap((kind) => {
    const scale = (group.pitch * channelSpeed(kind, group.channels, channels) * ENGINE_RATE) / rate;
    const [low, high] = [Math.min(pitch.min, pitch.max) * scale, Math.max(pitch.min, pitch.max) * scale];
    return low <= 1 + SPEED_TOLERANCE && high >= 1 - SPEED_TOLERANCE
      ? []
      : { name: group.name, speed: (low + high) / 2 };
  });
}

function namesOf(items: { name: string }[]): string {
  const names = [...new Set(items.map(({ name }) => name))];
  return names.length > 1 ? `${names[0]} (and ${names.length - 1} more)` : names[0];
}
