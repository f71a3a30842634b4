import { frameCount } from '../../../shared/audio/decode.ts';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import { toCsv } from './csv.ts';
import type { Planned } from './plan-export.ts';

export type Exported = { sound: Planned; path: string };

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
  const records = files.map(({ path, sound }) => {
    const [{ format, size, hash }] = sound.copies;
    const { channels, rate, codec } = format;
    const { name, levels, groups, subtitle } = sound.tags;
    const frames = Math.min(range?.end ?? Infinity, frameCount(format, size)) - (range?.start ?? 0);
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
