import type { Format } from '../../../shared/audio/format.ts';
import { joined, type Pcm } from '../../../shared/audio/pcm.ts';
import { checkedPieces } from '../../../shared/formats/audio-files/pieces.ts';
import { hashOf } from '../install/audio.ts';
import { withTrack } from './open.ts';

/** The samples are mono or stereo: more channels have been mixed down. */
export interface AudioFile extends Pcm {
  /** In words, such as "24-bit PCM" or "FLAC". */
  codec: string;
  fileChannels: number;
  /** The audio as the file holds it, if that is MS ADPCM or IMA4. */
  stored: { format: Format; bytes: Uint8Array } | null;
  /** What its audio's hash would be in the game, if the game could store it as it is. */
  hash: string | null;
}

/** The one reader of users' audio. It decodes the whole file, so it belongs in a worker. */
export function readAudioFile(path: string): Promise<AudioFile> {
  return withTrack(path, async (track, file) => {
    const decoded = track.pieces?.() ?? (await import('./ffmpeg.ts')).decodeWithFfmpeg(path, track);
    const pieces: Pcm[] = [];
    for await (const piece of checkedPieces(decoded)) pieces.push(piece);
    const stored = track.stored && {
      format: track.stored.format,
      bytes: file.read(track.stored.offset, track.stored.size),
    };
    return {
      ...joined(pieces),
      codec: track.codec,
      fileChannels: track.channels,
      stored: stored && ['adpcm', 'ima4'].includes(stored.format.codec) ? stored : null,
      hash: stored ? hashOf(stored.format, stored.bytes) : null,
    };
  });
}
