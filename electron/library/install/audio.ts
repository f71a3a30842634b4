import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { decode, decodePieces } from '../../../shared/audio/decode.ts';
import { formatKey, type Format } from '../../../shared/audio/format.ts';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { Stale } from '../errors.ts';
import { scratchBytes, scratchSamples, spareBytes } from '../workers/scratch.ts';
import { withGameFiles } from './game-files.ts';
import type { Source } from './sources.ts';

/** Where an audio's bytes lie, and what they must hash to. */
export interface AudioRef {
  path: string;
  offset: number;
  size: number;
  format: Format;
  /** Null for the decoded copy of a user's file, which nothing else changes. */
  hash: string | null;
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

/** Each piece is valid until the next is asked for. */
export function piecesOf(audio: AudioRef): Generator<Int16Array> {
  return decodePieces(audio.format, readAudio(audio, scratchBytes(audio.size)), scratchSamples);
}

/** Checks that another copy holds bytes that were read already. Comparing is quicker than hashing the copy. */
export function requireSameBytes({ path, offset }: AudioRef, bytes: Uint8Array): void {
  const own = withGameFiles((open) => open(path).readInto(spareBytes(bytes.length), offset));
  if (Buffer.compare(own, bytes) !== 0) throw new Stale(path, `${basename(path)} has changed`);
}

/** An audio's identity: 128 bits of SHA-256 over its format and bytes. Favourites keep it, so it must never change. */
export function hashOf(format: Format, bytes: Uint8Array): string {
  return createHash('sha256').update(formatKey(format)).update(bytes).digest('hex').slice(0, 32);
}
