import { encodeAdpcm, encodedAdpcmFormat } from '../../shared/audio/encode/adpcm.ts';
import type { CueFields } from '../../shared/formats/cues.ts';
import { cueResource } from '../../shared/formats/write/osbd.ts';
import type { Resource } from '../../shared/formats/write/resource.ts';
import { soundResource } from '../../shared/formats/write/sndd.ts';
import { builders, type Instance } from './builders.ts';
import { pcmOf } from './synth/master.ts';
import type { Signal } from './synth/signal.ts';

/** Level 0 stays loaded under every other level. */
export const EVERYWHERE = [0];
export const [DOCK, CAVE, HALL, CANTEEN] = [1, 2, 3, 19];

/** Collects what the level files will hold. */
export class Game {
  readonly instances: { level: number; instance: Instance }[] = [];
  /** Each sound's samples before encoding, by its name. If a name has two variants, this holds the later one. */
  readonly recordings: Record<string, Signal[]> = {};

  place(levels: number[], ...instances: Instance[]): void {
    for (const level of levels) this.instances.push(...instances.map((instance) => ({ level, instance })));
  }

  resource(levels: number[], { tag, name, part, body }: Resource): void {
    this.place(
      levels,
      builders.instance(tag, name, ({ raw }) => body(raw(part))),
    );
  }

  sound(name: string, levels: number[], ...channels: Signal[]): void {
    const pcm = pcmOf(channels);
    this.recordings[name] = channels;
    this.resource(levels, soundResource(`${name}.aif`, encodedAdpcmFormat(pcm), encodeAdpcm(pcm), 'retail'));
  }

  cue(name: string, fields: CueFields): void {
    this.resource(EVERYWHERE, cueResource(name, fields));
  }
}
