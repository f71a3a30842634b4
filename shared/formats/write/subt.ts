import type { Subtitle } from '../subtitles.ts';
import { join, joinAll, terminated, u32, zeros } from './fields.ts';
import type { Resource } from './resource.ts';

/** The game's one table of subtitles, in the order given. The texts are bytes, one to a character. */
export function subtitlesResource(subtitles: Subtitle[]): Resource {
  const entries = subtitles.map(({ key, text }) => join(terminated(key), terminated(text)));
  let end = 0;
  const offsets = joinAll(entries.map(({ length }) => u32((end += length) - length)));
  const body = (offset: number): Uint8Array => join(zeros(16), u32(offset, entries.length), offsets);
  return { tag: 'SUBT', name: 'subtitles', layout: 'retail', part: joinAll(entries), body };
}
