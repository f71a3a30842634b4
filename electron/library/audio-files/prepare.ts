import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { framesOf } from '../../../shared/audio/pcm.ts';
import { checkedPieces } from '../../../shared/formats/audio-files/pieces.ts';
import { plainFormat } from '../../../shared/formats/wave-format.ts';
import { hashOf, type AudioRef } from '../install/audio.ts';
import { withTrack } from './open.ts';

export interface PreparedFile {
  codec: string;
  fileChannels: number;
  frames: number;
  /** Null where we carry no decoder for it. */
  audio: AudioRef | null;
}

/**
 * Copies a user's audio to the file `to`, where it can be played, drawn and compared as a sound is. Audio that the
 * game could store keeps its bytes, and so its hash. Any other is decoded.
 */
export function prepareAudioFile({ path, to }: { path: string; to: string }): Promise<PreparedFile> {
  return withTrack(path, async ({ codec, channels, rate, frames: stated, stored, pieces }, file) => {
    if (!pieces) return { codec, fileChannels: channels, frames: stated, audio: null };
    let [shape, frames] = [{ channels, rate }, 0];
    const bytes = stored && file.read(stored.offset, stored.size);
    async function* contents(decoded: ReturnType<typeof checkedPieces>): AsyncGenerator<ArrayBufferView> {
      for await (const piece of decoded) {
        [shape, frames] = [piece, frames + framesOf(piece)];
        if (!bytes) yield piece.samples;
      }
      if (bytes) yield bytes;
    }
    await pipeline(contents(checkedPieces(pieces())), createWriteStream(to));
    const where = bytes
      ? { format: stored.format, size: bytes.length, hash: hashOf(stored.format, bytes) }
      : { format: plainFormat('pcm16', shape), size: frames * shape.channels * 2, hash: null };
    return { codec, fileChannels: channels, frames, audio: { path: to, offset: 0, ...where } };
  });
}
