import { LIMITS } from '../limits.ts';
import { checkLimit, readUpTo, type ByteSource } from './byte-source.ts';
import { latin1 } from './cursor.ts';
import { Damage } from './damage.ts';
import type { Instance } from './instance-file.ts';

/** Nothing in the files names their encoding, so `text` and `title` stay bytes, one to a character, until shown. */
export interface Subtitle {
  key: string;
  text: string;
}

export interface LevelTitle {
  level: number;
  title: string;
}

export const ENCODINGS = {
  macintosh: 'Mac Roman (English, western European)',
  'windows-1252': 'Windows-1252 (western European mods)',
  'windows-1251': 'Windows-1251 (Russian)',
  gbk: 'GB 2312 (Chinese)',
  shift_jis: 'Shift JIS (Japanese)',
  'utf-8': 'UTF-8',
};
export const DEFAULT_ENCODING = 'macintosh';

const TABLE_OFFSET = 0x18;

/** Where each of a SUBT instance's entries lies in the raw data. */
export function readSubtitleOffsets(instance: Instance): number[] {
  const header = instance.read(TABLE_OFFSET).seek(0x10);
  const [block, count] = [header.u32(), header.u32()];
  checkLimit('the number of subtitles', count, LIMITS.subtitles);
  const table = instance.read(TABLE_OFFSET + count * 4).seek(TABLE_OFFSET);
  return Array.from({ length: count }, () => block + table.u32());
}

export function readSubtitle(raw: ByteSource, offset: number): Subtitle {
  const bytes = readUpTo(raw, offset, LIMITS.subtitleBytes);
  const keyEnd = bytes.indexOf(0);
  const textEnd = bytes.indexOf(0, keyEnd + 1);
  if (textEnd < 0) {
    checkLimit('the length of an entry', bytes.length + 1, LIMITS.subtitleBytes);
    throw new Damage(`an entry reaches past the end of ${raw.name}`);
  }
  return { key: latin1(bytes.subarray(0, keyEnd)), text: latin1(bytes.subarray(keyEnd + 1, textEnd)) };
}

export function readLevelTitle(instance: Instance): LevelTitle {
  const cursor = instance.read(68);
  return { level: cursor.u16(), title: cursor.seek(4).name(64) };
}
