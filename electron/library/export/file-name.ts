import type { FrameRange } from '../../../shared/audio/pcm.ts';

/** A file name may usually have 255 bytes. This leaves room for the suffixes of variants and ranges. */
const MOST_BYTES = 150;

const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]|%(?=[0-9a-f]{2})|^[. ]|[. ]$/giu;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))/i;

/** Text as one part of a path that is valid on Windows, macOS and Linux. Like OniSplit, it escapes with `%XX`. */
export function safeName(text: string, mostBytes = MOST_BYTES): string {
  const escape = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  const escaped = text.replace(FORBIDDEN, escape).replace(DEVICE, '$&_') || '_';
  if (Buffer.byteLength(escaped) <= mostBytes) return escaped;
  const { read } = new TextEncoder().encodeInto(escaped, new Uint8Array(mostBytes - 1));
  return `${escaped.slice(0, read)}~`;
}

/** Two paths get the same key if some file system treats them as the same file. */
export function pathKey(path: string): string {
  return path.normalize().toUpperCase().toLowerCase();
}

/** What a range adds to a file's name. */
export function rangeMarks(range?: FrameRange): string[] {
  return range ? [`${range.start}-${range.end}`] : [];
}
