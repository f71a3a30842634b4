import type { FrameRange } from '../../../shared/audio/pcm.ts';
import { toCsv } from './csv.ts';
import type { Planned } from './plan.ts';
import { tagsOf } from './tags.ts';

export type Exported = Omit<Planned, 'paths'> & { path: string };

export const MANIFEST = 'manifest.csv';

const COLUMNS = [
  'file',
  'name',
  'levels',
  'seconds',
  'frames',
  'channels',
  'rate',
  'codec',
  'groups',
  'subtitle',
  'hash',
];

export function manifestOf(files: Exported[], range?: FrameRange): string {
  const records = files.map(({ path, sound, catalog }) => {
    const { channels, rate, codec, hash } = sound.audio;
    const { name, levels, groups, subtitle } = tagsOf(sound, catalog);
    const frames = Math.min(range?.end ?? Infinity, sound.audio.frames) - (range?.start ?? 0);
    const seconds = Number((frames / rate).toFixed(3));
    return {
      file: path,
      name,
      levels: levels.join(' '),
      seconds,
      frames,
      channels,
      rate,
      codec,
      groups: groups.join(' '),
      subtitle,
      hash,
    };
  });
  return toCsv(COLUMNS, records);
}
