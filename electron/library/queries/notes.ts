import type { Database } from 'better-sqlite3';
import { channelName, rateName } from '../../../shared/audio/format.ts';
import { decibels } from '../../../shared/audio/pcm.ts';
import type { Kind } from '../../../shared/model.ts';
import { inLevel } from '../../../shared/playback/in-level.ts';
import { channelSpeed, gainOf, playable } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE, type Choice, type Score, type Track } from '../../../shared/playback/score.ts';
import { count, decibelText } from '../../../shared/text.ts';
import { Gaps } from './gaps.ts';
import { itemWithId, type Cue, type Sound } from './items.ts';
import { partsOf, referencesIn } from './links.ts';
import { problemsOf } from './overview.ts';
import { scoreOf } from './score.ts';

/** How fast something plays, in words that follow "plays". */
export function speedWords(speed: number): string {
  const rounded = Number(speed.toFixed(2));
  return { 0.5: 'at half speed', 1: 'at the right speed', 2: 'twice as fast' }[rounded] ?? `at ${rounded}× speed`;
}

/** The engine's quirks that apply to a score, in words. */
export function quirkNotes(db: Database, score: Score): string[] {
  const notes = Object.values(score.tracks).flatMap((track) => [
    ...track.choices.flatMap((choice) =>
      choiceNotes(score, track, choice, (itemWithId(db, choice.sound) as Sound).rate),
    ),
    ...volumeNotes(track),
  ]);
  return [...new Set(notes)];
}

/** All that is worth knowing about how a cue plays in a level. */
export function cueNotes(db: Database, cue: Cue, level: number | null): string[] {
  return [...linkNotes(db, cue, level), ...quirkNotes(db, scoreOf(db, cue, level))];
}

/** What a cue names and a level lacks, and the links that hold only when case is ignored. */
function linkNotes(db: Database, cue: Cue, level: number | null): string[] {
  let gaps: Gaps | undefined;
  function absence(kind: Kind, name: string, namesakes: unknown[]): string {
    if ((gaps ??= new Gaps(problemsOf(db))).isDamaged(kind, name)) return 'is damaged';
    if (namesakes.length > 0) return `is not in level ${level}`;
    return gaps.hasUnreadable() ? 'is in no level that can be read' : 'is in no level';
  }
  const notes: string[] = [];
  const groups = cue.kind === 'group' ? [cue] : [];
  for (const { name, targets } of partsOf(db, cue)) {
    const group = inLevel(targets, level);
    if (group) groups.push(group);
    else notes.push(`Group ${name} ${absence('group', name, targets)}, so its part is silent.`);
  }
  for (const { name, targets } of groups.flatMap((group) => referencesIn(db, group))) {
    const sound = inLevel(targets, level);
    if (!sound) notes.push(`${name} ${absence('sound', name, targets)}, so it leaves the draw.`);
    else if (sound.name !== name) notes.push(`${name} matches ${sound.name} only when case is ignored.`);
  }
  return [...new Set(notes)];
}

function choiceNotes({ kind }: Score, track: Track, choice: Choice, rate: number): string[] {
  if (!playable(kind, choice)) return [`${choice.name} is stereo, which an impulse can't play, so it leaves the draw.`];
  const notes: string[] = [];
  const byChannels = channelSpeed(kind, track.channels, choice.channels);
  if (byChannels !== 1) {
    notes.push(
      `Group ${track.group} claims ${count(track.channels, 'channel')}, so under an ambient ` +
        `a ${channelName(choice.channels)} sound plays ${speedWords(byChannels)}.`,
    );
  }
  if (rate !== ENGINE_RATE) {
    const pitch = (track.pitch * (choice.pitch.min + choice.pitch.max)) / 2;
    const speed = (pitch * byChannels * ENGINE_RATE) / rate;
    notes.push(`The game ignores the ${rateName(rate)} of ${choice.name}: here it plays ${speedWords(speed)}.`);
  }
  return notes;
}

function volumeNotes({ group, volume, choices }: Track): string[] {
  const volumes = choices
    .flatMap((choice) => [choice.volume.min, choice.volume.max])
    .map((own) => Number((own * volume).toFixed(3)));
  const ends = [...new Set([Math.min(...volumes), Math.max(...volumes)])];
  if (!(ends[0] < 1)) return [];
  const levels = ends.map((end) => (gainOf(end) > 0 ? decibelText(decibels(gainOf(end))) : 'silence'));
  return [`Group ${group} has volume ${ends.join(' to ')}, which the game's curve makes ${levels.join(' to ')}.`];
}
