import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { aiffTrack } from '../../../shared/formats/audio-files/aiff.ts';
import { withoutId3 } from '../../../shared/formats/audio-files/id3.ts';
import { checkLength, checkShape } from '../../../shared/formats/audio-files/track.ts';
import { wavTrack } from '../../../shared/formats/audio-files/wav.ts';
import type { ByteSource } from '../../../shared/formats/byte-source.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { causeOf } from '../errors.ts';
import type { Probed } from './compressed.ts';

/** Tells the file's kind from its content, and checks the limits. Any error names the file and the cause. */
export async function withTrack<T>(path: string, use: (track: Probed, file: ByteSource) => Promise<T>): Promise<T> {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const file = withoutId3(sourceOf(descriptor, basename(path)));
    const track = wavTrack(file) ?? aiffTrack(file) ?? (await (await import('./compressed.ts')).compressedTrack(file));
    if (!track) throw new Damage('it is not WAV, AIFF, FLAC, MP3, Ogg, Opus, M4A, MP4 or WebM');
    checkShape(track);
    checkLength(track.frames, track.rate);
    return await use(track, file);
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function unreadable(path: string, error: unknown): Error {
  return new Error(`${basename(path)} can't be read: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error });
}

function sourceOf(descriptor: number, name: string): ByteSource {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) throw new Damage('it is not a regular file');
  function read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    if (readSync(descriptor, bytes, 0, length, offset) < length) throw new Damage('it has become shorter');
    return bytes;
  }
  return { name, size: stats.size, read };
}
