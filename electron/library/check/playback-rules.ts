import { channelName, rateName } from '../../../shared/audio/format.ts';
import type { Permutation } from '../../../shared/formats/cues.ts';
import { computedTicks, durationAgrees } from '../../../shared/formats/sndd.ts';
import type { Finding } from '../../../shared/model.ts';
import { channelSpeed, playable } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { count } from '../../../shared/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Sound } from '../catalog/items.ts';
import type { Group, Links } from '../catalog/links.ts';
import { speedWords } from '../play/notes.ts';
import { about } from './finding.ts';

/** A third of a semitone: 32 kHz under pitch 1.45 counts as made up for. */
const SPEED_TOLERANCE = 0.02;

export function* stereoImpulses({ cues, links }: Catalog): Generator<Finding> {
  for (const cue of cues.filter(({ kind }) => kind === 'impulse')) {
    const stereo = links
      .groupsOf(cue)
      .flatMap((group) => soundsOf(group, links).filter(({ audio }) => !playable('impulse', audio)));
    if (stereo.length === 0) continue;
    const message = `It plays the stereo sound ${namesOf(stereo)}.`;
    yield about(cue, {
      severity: 'error',
      rule: 'stereo-impulse',
      message,
      effect: "An impulse can't play stereo, so that is not heard.",
    });
  }
}

export function* channelCounts({ cues, links }: Catalog): Generator<Finding> {
  for (const group of cues.filter(({ kind }) => kind === 'group') as Group[]) {
    const { channels } = group.fields;
    const others = soundsOf(group, links).filter(({ audio }) => audio.channels !== channels);
    if (others.length === 0) continue;
    const speeds = others.map(
      ({ audio }) => (channelSpeed('ambient', channels, audio.channels) * ENGINE_RATE) / audio.rate,
    );
    const speed = speeds.find((value) => value !== 1);
    const heard = speed !== undefined && links.usersOf(group).some(({ kind }) => kind === 'ambient');
    yield about(group, {
      severity: heard ? 'warning' : 'note',
      rule: 'channels',
      message: `It claims ${count(channels, 'channel')} for the ${channelName(others[0].audio.channels)} sound ${namesOf(others)}.`,
      effect: `Under an ambient that plays ${speedWords(speed ?? 1)}${heard || !speed ? '' : ', but no ambient here uses the group'}.`,
    });
  }
}

export function* rates({ sounds, links }: Catalog): Generator<Finding> {
  for (const sound of sounds.filter((one) => one.audio.rate !== ENGINE_RATE && isHeard(one, links))) {
    const wrong = (links.usersOf(sound) as Group[]).flatMap((group) =>
      group.fields.permutations
        .filter((permutation) => links.soundsNamed(permutation.sound).includes(sound))
        .flatMap((permutation) => wrongSpeeds(sound, group, permutation, links).map((speed) => ({ group, speed }))),
    );
    if (wrong.length === 0) continue;
    yield about(sound, {
      severity: 'warning',
      rule: 'rate',
      message: `It is ${rateName(sound.audio.rate)}, which the game ignores and group ${namesOf(wrong.map(({ group }) => group))} doesn't make up for.`,
      effect: `It plays ${speedWords(wrong[0].speed)}.`,
    });
  }
}

export function* durations({ sounds }: Catalog): Generator<Finding> {
  for (const sound of sounds) {
    const copy = sound.copies.find(({ fact }) => !durationAgrees(fact));
    if (!copy) continue;
    const { ticks, frames, rate } = copy.fact;
    const computed = computedTicks(frames, rate);
    const message = `Its stored duration is ${count(ticks, 'tick')}, but its samples last ${computed}.`;
    const effect = `Whatever waits for it to end goes on too ${ticks < computed ? 'early' : 'late'}.`;
    yield { ...about(sound, { severity: 'warning', rule: 'duration', message, effect }), file: copy.source.file };
  }
}

/** The speeds, next to the recording's, of each way that the game plays the permutation and gets it wrong. */
function wrongSpeeds({ audio }: Sound, group: Group, { pitch }: Permutation, links: Links): number[] {
  const users = links.usersOf(group).map(({ kind }) => kind);
  // A group that nothing here plays gets the benefit of the doubt: an ambient elsewhere may.
  return (users.length > 0 ? users : (['ambient'] as const)).flatMap((kind) => {
    const scale =
      (group.fields.pitch * channelSpeed(kind, group.fields.channels, audio.channels) * ENGINE_RATE) / audio.rate;
    const [low, high] = [Math.min(pitch.min, pitch.max) * scale, Math.max(pitch.min, pitch.max) * scale];
    return low <= 1 + SPEED_TOLERANCE && high >= 1 - SPEED_TOLERANCE ? [] : (low + high) / 2;
  });
}

/** Without the variants that one in level 0 hides. */
function soundsOf(group: Group, links: Links): Sound[] {
  return (links.targetsOf(group) as Sound[]).filter((sound) => isHeard(sound, links));
}

function isHeard(sound: Sound, links: Links): boolean {
  return sound.levels[0] === 0 || links.soundsNamed(sound.name).every(({ levels }) => levels[0] !== 0);
}

function namesOf(items: { name: string }[]): string {
  const names = [...new Set(items.map(({ name }) => name))];
  return names.length > 1 ? `${names[0]} (and ${names.length - 1} more)` : names[0];
}
