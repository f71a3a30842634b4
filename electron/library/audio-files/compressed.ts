import { CustomSource, FLAC, Input, Logging, LogLevel, MP3, OGG, type InputFormat } from 'mediabunny';
import { interleave } from '../../../shared/audio/channels.ts';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { CONTAINERS } from '../../../shared/formats/audio-files/containers.ts';
import { bytesOf, type AudioTrack } from '../../../shared/formats/audio-files/track.ts';
import type { ByteSource } from '../../../shared/formats/byte-source.ts';
import { Damage } from '../../../shared/formats/damage.ts';

// It warns of each codec that it doesn't know, though another decoder may well read that.
Logging.level = LogLevel.Silent;

interface Decoded {
  channelData: Float32Array[];
  sampleRate: number;
}

interface Library {
  decoder(): Promise<{ decode(bytes: Uint8Array): Decoded; flush?(): Decoded; free(): void }>;
}

const DECODERS: { format: InputFormat; codec: string; load(): Promise<Library> }[] = [
  { format: FLAC, codec: 'flac', load: () => import('@audio/decode-flac') },
  { format: MP3, codec: 'mp3', load: () => import('@audio/decode-mp3') },
  { format: OGG, codec: 'vorbis', load: () => import('@audio/decode-vorbis') },
  { format: OGG, codec: 'opus', load: () => import('@audio/decode-opus') },
];
const NAMES: Record<string, string> = { vorbis: 'Vorbis', opus: 'Opus' };

/** A track has no `pieces` if we have no decoder for its codec. */
export type Probed = Omit<AudioTrack, 'pieces'> & Partial<Pick<AudioTrack, 'pieces'>>;

/** Null for a file in none of these formats. */
export async function compressedTrack(file: ByteSource): Promise<Probed | null> {
  const input = new Input({
    formats: CONTAINERS,
    source: new CustomSource({ getSize: () => file.size, read: (start, end) => file.read(start, end - start) }),
  });
  try {
    if (!(await input.canRead())) return null;
    const [format, track] = [await input.getFormat(), await input.getPrimaryAudioTrack()];
    if (!track) throw new Damage(format === OGG ? 'it holds no Vorbis or Opus audio' : 'it holds no audio');
    const codec = (await track.getCodec()) ?? 'unknown';
    const [rate, channels] = [await track.getSampleRate(), await track.getNumberOfChannels()];
    const seconds = (await track.getDurationFromMetadata()) ?? (await track.computeDuration());
    const own = DECODERS.find((decoder) => decoder.format === format && decoder.codec === codec);
    return {
      codec: NAMES[codec] ?? codec.toUpperCase(),
      rate,
      channels,
      frames: Math.round(seconds * rate),
      pieces: own && (() => decode(file, own.load(), channels)),
    };
  } finally {
    input.dispose();
  }
}

async function* decode(file: ByteSource, library: Promise<Library>, channels: number): AsyncGenerator<Pcm> {
  function piecesOf(decoded?: Decoded): Pcm[] {
    if (!decoded?.channelData[0]?.length) return [];
    // The MP3 decoder gives mono as two equal channels.
    return [interleave(decoded.channelData.slice(0, channels), decoded.sampleRate)];
  }
  const decoder = await (await library).decoder();
  try {
    for (const bytes of bytesOf(file, { offset: 0, size: file.size })) yield* piecesOf(decoder.decode(bytes));
    yield* piecesOf(decoder.flush?.());
  } finally {
    decoder.free();
  }
}
