import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import type { Format } from '../../../shared/audio/format.ts';
import { computedTicks, durationAgrees } from '../../../shared/formats/sndd.ts';
import type { Platform } from '../../../shared/model.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { all } from '../index/statements.ts';
import { isLevelFile } from '../install/file-names.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';

export const WINDOWS_CD_HASH = '97eb43b7';

export interface Verification {
  levels: { level: number; sounds: number; frames: number; hash: string }[];
  /** Null unless every level file could be listed. */
  hash: string | null;
  unlisted: { file: string; reason: string }[];
  /** The copies whose stored duration isn't that of their frames. */
  wrongDurations: { file: string; name: string | null }[];
}

interface Copy extends Format, Record<'instance' | 'flags' | 'tag' | 'frames' | 'size' | 'ticks', number> {
  file: string;
  name: string | null;
  platform: Platform;
  hash: string;
}

interface LevelFile {
  file: string;
  level: number;
  damaged: number;
}

const COPIES = `
  SELECT file, instance, iif(named, name) AS name, platform, flags, tag, ticks, hash, codec, channels, rate, frames, size,
    block_size AS blockSize
  FROM published CROSS JOIN copies ON source = id JOIN audios USING (hash) ORDER BY place, instance`;
/** Also those that an overlay hides, since the listing is of the level files. */
const AUDIOS = `SELECT ${AUDIO_COLUMNS}, min(place) FROM ${COPY_TABLES} GROUP BY audios.hash`;
const GAME_FILES = `
  SELECT file, level, EXISTS (SELECT 1 FROM problems WHERE source = id) AS damaged
  FROM published WHERE plugin IS NULL ORDER BY place`;

/** The checksum listing that OpenOni publishes for the Windows CD. */
export function verify(install: OpenInstall, job: Job = {}): Promise<Verification> {
  return retrying([install], async () => {
    const audios = install.readNow((db) => all<AudioColumns>(db, AUDIOS).map(audioFrom));
    const checksums = new Map<string, number>();
    await install.context.pool.all('checksum', audios, {
      ...job,
      step: 'verifying',
      input: (audio) => audio,
      bytes: ({ size }) => size,
      done: ({ hash }, checksum) => checksums.set(hash as string, checksum),
    });
    return install.readNow(listingOf, checksums);
  });
}

function listingOf(db: Database, checksums: Map<string, number>): Verification {
  const copies = all<Copy>(db, COPIES);
  const byFile = Map.groupBy(copies, ({ file }) => file);
  const files = all<LevelFile>(db, GAME_FILES).filter(({ file }) => isLevelFile(basename(file)));
  function reasonToSkip({ file, level, damaged }: LevelFile): string | undefined {
    const own = byFile.get(file) ?? [];
    if (damaged || own.some(({ hash }) => !checksums.has(hash))) return 'it is damaged';
    if (own.some(({ platform }) => platform !== 'windows')) return 'it is not in the Windows retail layout';
    if (files.some((other) => other.file !== file && other.level === level)) {
      return 'another file has the same name in another letter case';
    }
  }
  const unlisted = files.flatMap((one) => {
    const reason = reasonToSkip(one);
    return reason ? { file: one.file, reason } : [];
  });
  const levels = files
    .filter((one) => !reasonToSkip(one))
    .map(({ file, level }) => ({ level, ...listLevel(byFile.get(file) ?? [], checksums) }));
  const whole = levels.length > 0 && unlisted.length === 0;
  return {
    levels,
    hash: whole ? hashLines(levels.map(({ level, hash }) => `level${level} ${hash}`)) : null,
    unlisted,
    wrongDurations: copies.filter((copy) => !durationAgrees(copy)).map(({ file, name }) => ({ file, name })),
  };
}

function listLevel(copies: Copy[], checksums: Map<string, number>): Omit<Verification['levels'][number], 'level'> {
  const lines = copies.map(({ instance, name, flags, tag, channels, rate, frames, ticks, hash }) => {
    const fields = [flags, tag, channels, rate, frames, ticks || computedTicks(frames, rate)];
    return [instance, name === null ? '-' : `SNDD${name}`, ...fields, hex(checksums.get(hash) ?? 0)].join(' ');
  });
  return { sounds: copies.length, frames: copies.reduce((sum, { frames }) => sum + frames, 0), hash: hashLines(lines) };
}

function hashLines(lines: string[]): string {
  return hex(crc32(Buffer.from(lines.map((line) => `${line}\n`).join(''), 'latin1')));
}

function hex(checksum: number): string {
  return checksum.toString(16).padStart(8, '0');
}
