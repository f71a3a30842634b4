import { channelName } from '../../../shared/audio/format.ts';
import { PACKET_FRAMES } from '../../../shared/audio/ima4.ts';
import type { Severity } from '../../../shared/findings.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import { playable } from '../../../shared/playback/rules.ts';
import { count, decibelText, levelList, span } from '../../../shared/text.ts';
import type { Chosen } from './choose.ts';
import { remark } from './remark.ts';
import { channelFactor, type Way } from './ways.ts';

type Said = [Severity, string];

/** Remarks on how the game will change the sound of a file. `ways` come from the cues as they are with the package. */
export function soundRemarks(sound: Chosen, ways: Way[]): Remark[] {
  const said = [...ownRemarks(sound, ways), ...ways.flatMap((way) => [...wayRemarks(sound, way)])];
  const once = new Map(said.map(([severity, message]) => [message, severity]));
  return Array.from(once, ([message, severity]) => remark(severity, sound.file, message, { sound: sound.name }));
}

function* ownRemarks({ name, originals, recipe, prepared }: Chosen, ways: Way[]): Generator<Said> {
  const { clipped, peak, frames, channels } = prepared;
  if (clipped > 0) {
    const gain = decibelText(recipe.gain - peak - 0.1);
    yield ['warning', `Clipping distorts ${count(clipped, 'sample')}. A gain of ${gain} would avoid that.`];
  }
  if (originals.length > 1) {
    const places = originals.map(({ levels }) => levelList(levels)).join('; ');
    yield ['warning', `The game has ${originals.length} variants of ${name} (${places}). This file replaces them all.`];
  }
  if (originals.length > 0 && channels !== originals[0].audio.format.channels) {
    yield ['note', 'It becomes stereo, because its group claims two channels. So it is heard at its own speed.'];
  }
  if (ways.length === 0) yield ['warning', 'No group plays this sound, so it is never heard.'];
  const gap = (PACKET_FRAMES - (frames % PACKET_FRAMES)) % PACKET_FRAMES;
  if (recipe.loop && gap > 0) {
    const cure = `A length that is a multiple of ${PACKET_FRAMES} frames at 22,050 Hz has none.`;
    yield ['note', `On the Mac this loop gets a gap of ${count(gap, 'frame')}. ${cure}`];
  }
}

function* wayRemarks({ prepared: { channels } }: Chosen, way: Way): Generator<Said> {
  const { group, permutation, under } = way;
  if (under && !playable(under.fields.kind, { channels })) {
    return yield ['warning', `Impulse ${under.name} can't play it, because it is stereo like the original.`];
  }
  const scaled = ({ min, max }: { min: number; max: number }, by: number): string =>
    span({ min: Number((min * by).toFixed(2)), max: Number((max * by).toFixed(2)) });
  const factor = channelFactor(way, channels);
  const speed = scaled(permutation.pitch, group.fields.pitch * factor);
  if (speed !== '1' && factor !== 1) {
    const claim = `Group ${group.name} claims ${count(group.fields.channels, 'channel')} for a ${channelName(channels)} sound`;
    yield ['warning', `${claim}, so under an ambient it plays at ${speed}× speed.`];
  } else if (speed !== '1') {
    yield ['note', `Group ${group.name} has pitch ${speed}, so the game plays it at ${speed}× speed.`];
  }
  const volume = scaled(permutation.volume, group.fields.volume);
  if (permutation.volume.min * group.fields.volume < 1) {
    yield ['note', `Group ${group.name} plays it at volume ${volume}.`];
  }
}
