import type { Format } from '../../audio/format.ts';
import type { Pcm } from '../../audio/pcm.ts';
import { LIMITS } from '../../limits.ts';
import { checkLimit, type ByteSource } from '../byte-source.ts';
import { Damage } from '../damage.ts';

/** A user's audio file whose header has been read. */
export interface AudioTrack {
  /** In words, such as "24-bit PCM" or "FLAC". */
  codec: string;
  rate: number;
  channels: number;
  /** What the header promises, which for compressed audio is an estimate. */
  frames: number;
  /** Where the audio lies, if it is in one of the game's own codecs. */
  stored?: ByteRange & { format: Format };
  pieces(): Iterable<Pcm> | AsyncIterable<Pcm>;
}

/** A stretch of a file, in bytes. */
export interface ByteRange {
  offset: number;
  size: number;
}

export const AUDIO_FILE_LIMITS = { seconds: 1200, frames: 120_000_000, channels: 32 };

const PIECE_BYTES = 262_144;

export function checkShape({ rate, channels }: Pick<AudioTrack, 'rate' | 'channels'>): void {
  if (!(rate >= 1)) throw new Damage('its sample rate is 0');
  if (channels === 0) throw new Damage('it has no channels');
  checkLimit('its sample rate', rate, LIMITS.rate);
  checkLimit('its number of channels', channels, AUDIO_FILE_LIMITS.channels);
}

export function checkLength(frames: number, rate: number): void {
  checkLimit('its length in seconds', Math.floor(frames / rate), AUDIO_FILE_LIMITS.seconds);
  checkLimit('its length in frames', frames, AUDIO_FILE_LIMITS.frames);
}

/** The stretch in pieces, of which all but the last hold a whole number of `unit` bytes. */
export function* bytesOf(file: ByteSource, { offset, size }: ByteRange, unit = 1): Generator<Uint8Array> {
  const step = Math.ceil(PIECE_BYTES / unit) * unit;
  for (let at = 0; at < size; at += step) yield file.read(offset + at, Math.min(step, size - at));
}
