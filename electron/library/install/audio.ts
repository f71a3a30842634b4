import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { checkData, decode, frameCount } from '../../../shared/audio/decode.ts';
import { formatKey, formatOf, type Format } from '../../../shared/audio/format.ts';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { checkLimit } from '../../../shared/formats/byte-source.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { readWav } from '../../../shared/formats/wav-reader.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Stale } from '../errors.ts';
import { spareBytes } from '../workers/scratch.ts';
import type { CopyFact } from './facts.ts';
import { withGameFiles } from './game-files.ts';
import type { Source } from './sources.ts';

/** Where an audio's bytes lie, and what they must hash to. */
export interface AudioRef {
  path: string;
  offset: number;
  size: number;
  format: Format;
  hash: string | null;
}

export function audioRef(source: Source, copy: CopyFact): AudioRef {
  const { offset, size, hash } = copy;
  return { path: audioPath(source), offset, size, format: formatOf(copy), hash };
}

export function audioPath({ raw, path }: Source): string {
  return raw[0] ?? path;
}

/** The stored bytes, or `Stale` if they are no longer the ones that were indexed. */
export function readAudio(
  { path, offset, size, format, hash }: AudioRef,
  into: Uint8Array = new Uint8Array(size),
): Uint8Array {
  const bytes = withGameFiles((open) => open(path).readInto(into, offset));
  if (hash !== null && hash !== hashOf(format, bytes)) throw new Stale(path, `${basename(path)} has changed`);
  return bytes;
}

export function decodeAudio(audio: AudioRef): Pcm {
  return decode(audio.format, readAudio(audio));
}

/** For a further copy of bytes that are at hand, which is quicker than hashing it. */
export function requireSameBytes({ path, offset }: AudioRef, bytes: Uint8Array): void {
  if (!holdsBytes(path, offset, bytes)) throw new Stale(path, `${basename(path)} has changed`);
}

export function holdsBytes(path: string, offset: number, bytes: Uint8Array): boolean {
  const own = withGameFiles((open) => open(path).readInto(spareBytes(bytes.length), offset));
  return Buffer.compare(own, bytes) === 0;
}

/** An audio's identity: 128 bits of SHA-256 over its format and bytes. Favourites keep it, so it must never change. */
export function hashOf(format: Format, bytes: Uint8Array): string {
  return createHash('sha256').update(formatKey(format)).update(bytes).digest('hex').slice(0, 32);
}

/** A WAV file from the user's disk, to be compared with a sound. */
export function inspectWav(path: string): AudioRef {
  return withGameFiles((open) => {
    const { format, offset, size } = readWav(open(path));
    checkLimit('its size in bytes', size, LIMITS.soundBytes);
    if (frameCount(format, size) === 0) throw new Damage('it holds no samples');
    const bytes = open(path).read(offset, size);
    checkData(format, bytes);
    return { path, offset, size, format, hash: hashOf(format, bytes) };
  });
}
