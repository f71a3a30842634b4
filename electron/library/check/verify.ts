import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { computedTicks, durationAgrees } from '../../../shared/formats/sndd.ts';
import type { Indexed } from '../catalog/fact-queries.ts';
import { audioOf } from '../catalog/items.ts';
import { isLevelFile } from '../install/file-names.ts';
import type { Job } from '../job.ts';
import type { Library } from '../library.ts';

export const WINDOWS_CD_HASH = '97eb43b7';

export interface Verification {
  levels: { level: number; sounds: number; frames: number; hash: string }[];
  /** Null unless every level file could be listed. */
  hash: string | null;
  unlisted: { file: string; reason: string }[];
  /** The copies whose stored duration isn't that of their frames. */
  wrongDurations: { file: string; name: string | null }[];
}

/** The checksum listing that OpenOni publishes for the Windows CD. */
export async function verify(library: Library, job: Job): Promise<Verification> {
  const checksums = new Map<string | null, number>();
  await library.eachAudio('checksum', library.catalog.sounds, {
    ...job,
    step: 'verifying',
    input: ([sound]) => audioOf(sound),
    done: ([{ hash }], outcome) => outcome.ok && checksums.set(hash, outcome.value),
  });
  job.signal?.throwIfAborted();

  const { indexed } = library.catalog;
  const levelFiles = indexed.filter(({ source }) => isLevelFile(basename(source.file)) && !source.plugin);
  function reasonToSkip({ source, facts }: Indexed): string | undefined {
    if (facts.problems.length > 0 || facts.copies.some(({ hash }) => !checksums.has(hash))) return 'it is damaged';
    if (facts.copies.some(({ platform }) => platform !== 'windows')) return 'it is not in the Windows retail layout';
    if (levelFiles.some((other) => other.source !== source && other.source.level === source.level)) {
      return 'another file has the same name in another letter case';
    }
  }
  const unlisted = levelFiles.flatMap((entry) => {
    const reason = reasonToSkip(entry);
    return reason ? { file: entry.source.file, reason } : [];
  });
  const levels = levelFiles.filter((entry) => !reasonToSkip(entry)).map((entry) => listLevel(entry, checksums));
  const whole = levels.length > 0 && unlisted.length === 0;
  return {
    levels,
    hash: whole ? hashLines(levels.map(({ level, hash }) => `level${level} ${hash}`)) : null,
    unlisted,
    wrongDurations: indexed.flatMap(({ source: { file }, facts }) =>
      facts.copies.filter((copy) => !durationAgrees(copy)).map(({ name }) => ({ file, name })),
    ),
  };
}

function listLevel(
  { source, facts: { copies } }: Indexed,
  checksums: Map<string | null, number>,
): Verification['levels'][number] {
  const lines = copies.map(({ instance, name, flags, tag, channels, rate, frames, ticks, hash }) => {
    const fields = [flags, tag, channels, rate, frames, ticks || computedTicks(frames, rate)];
    return [instance, name === null ? '-' : `SNDD${name}`, ...fields, hex(checksums.get(hash) ?? 0)].join(' ');
  });
  const frames = copies.reduce((sum, copy) => sum + copy.frames, 0);
  return { level: source.level ?? 0, sounds: copies.length, frames, hash: hashLines(lines) };
}

function hashLines(lines: string[]): string {
  return hex(crc32(Buffer.from(lines.map((line) => `${line}\n`).join(''), 'latin1')));
}

function hex(checksum: number): string {
  return checksum.toString(16).padStart(8, '0');
}
