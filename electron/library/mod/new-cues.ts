import type { AmbientFields, GroupFields, ImpulseFields } from '../../../shared/formats/cues.ts';
import { scriptLine } from '../../../shared/formats/scripts/commands.ts';
import type { NewUse } from '../../../shared/mod/limits.ts';
import { withoutAif } from '../../../shared/text.ts';
import type { NamedCue } from './game.ts';

const ONE = { min: 1, max: 1 };
const [NORMAL, HIGHEST] = [1, 3];

/** A group that plays the new sound, and the ambient or impulse by which a script starts it. */
export function cuesFor(sound: string, use: NewUse, channels: number): NamedCue[] {
  if (use === 'variation') return [];
  const name = withoutAif(sound);
  const player = use === 'effect' ? impulse(name) : ambient(name, use === 'line');
  return [group(sound, channels), player].map((fields) => ({ name, fields }));
}

export function scriptLineFor(sound: string, use: NewUse): string | null {
  if (use === 'variation') return null;
  if (use === 'effect') return scriptLine('impulse', withoutAif(sound), 'other');
  return scriptLine('ambient', withoutAif(sound), use === 'line' ? 'dialogue' : 'music');
}

function group(sound: string, channels: number): GroupFields {
  const permutations = [{ sound, weight: 10, volume: ONE, pitch: ONE }];
  const repeats = { preventRepeats: false, repeatsAssumed: false };
  return { kind: 'group', version: 6, volume: 1, pitch: 1, ...repeats, channels, permutations };
}

/** Music has no ending of its own here, so a stop cuts it rather than wait for the end of a long loop. */
function ambient(base1: string, playOnce: boolean): AmbientFields {
  return {
    ...{ kind: 'ambient', version: 6, priority: HIGHEST, cutOnStop: true, playOnce, canPan: false },
    ...{ base1, base2: '', in: '', out: '', detail: '', detailRadius: 10, detailInterval: { min: 0, max: 0 } },
    ...{ distance: { min: 10, max: 50 }, maxPlays: 3, minOcclusion: 0 },
  };
}

function impulse(name: string): ImpulseFields {
  return {
    ...{ kind: 'impulse', version: 6, group: name, priority: NORMAL, distance: { min: 10, max: 100 } },
    ...{ coneAngle: { min: 360, max: 360 }, coneAttenuation: 0, threshold: 0, alternate: '' },
    ...{ impactVelocity: 0, minOcclusion: 0 },
  };
}
