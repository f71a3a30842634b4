import { blockFrames, STANDARD_COEFFICIENTS } from '../audio/adpcm.ts';
import { frameCount } from '../audio/decode.ts';
import type { Format } from '../audio/format.ts';
import { levelList } from '../text.ts';
import { ChunkWriter, container, utf8, type Container, type Pieces } from './chunks.ts';
import { description, DESCRIPTION_SIZE, SOFTWARE, type Tags } from './tags.ts';
import { FORMAT_TAGS } from './wave-format.ts';

const riff = new ChunkWriter('little-endian');
const BEXT_SIZE = 602;
const BEXT_VERSION_OFFSET = 346;
const MIDDLE_C = 60;

/** A WAV file around `size` bytes of MS ADPCM, or of 8-bit or 16-bit PCM. */
export function wavContainer(format: Format, size: number, tags: Tags | null): Container {
  const frames = frameCount(format, size);
  const chunks = [
    utf8('WAVE'),
    ...(format.codec === 'adpcm' ? adpcmChunks(format, frames) : pcmChunk(format)),
    ...(tags ? textChunks(tags) : []),
    ...(tags?.loop ? loopChunk(format.rate, frames) : []),
    ...riff.header('data', size),
  ];
  return container(riff, 'RIFF', chunks, size);
}

function waveFormat(tag: number, { channels, rate }: Format, size: number, frames: number, bits: number): Uint8Array {
  return riff.fields([2, tag], [2, channels], [4, rate], [4, Math.round((rate * size) / frames)], [2, size], [2, bits]);
}

function pcmChunk(format: Format): Pieces {
  const width = format.codec === 'pcm8' ? 1 : 2;
  return riff.chunk('fmt ', waveFormat(FORMAT_TAGS.pcm, format, format.channels * width, 1, width * 8));
}

function adpcmChunks(format: Format, frames: number): Pieces {
  // Readers refuse a table of fewer than seven pairs. No block names the added ones.
  const coefficients = STANDARD_COEFFICIENTS.map((standard, i) => format.coefficients?.[i] ?? standard);
  const perBlock = blockFrames(format.blockSize, format.channels);
  const extra = [4 + coefficients.length * 2, perBlock, coefficients.length / 2, ...coefficients];
  return [
    ...riff.chunk(
      'fmt ',
      waveFormat(FORMAT_TAGS.adpcm, format, format.blockSize, perBlock, 4),
      riff.fields(...extra.map((value): [2, number] => [2, value])),
    ),
    ...riff.chunk('fact', riff.fields([4, frames])),
  ];
}

function textChunks(tags: Tags): Pieces {
  // FFmpeg merges bext's description with ICMT, so both hold the same text.
  const summary = description(tags);
  const bext = new Uint8Array(BEXT_SIZE);
  bext.set(utf8(summary));
  bext.set(utf8(SOFTWARE), DESCRIPTION_SIZE);
  bext[BEXT_VERSION_OFFSET] = 1;
  const info = Object.entries({
    INAM: tags.name,
    ICMT: summary,
    ISBJ: tags.subtitle,
    IKEY: tags.groups.join('; '),
    ISRC: tags.levels.length > 0 && levelList(tags.levels),
    ISFT: SOFTWARE,
  }).flatMap(([id, text]) => (text ? riff.chunk(id, terminated(text)) : []));
  return [...riff.chunk('bext', bext), ...riff.chunk('LIST', utf8('INFO'), ...info)];
}

/** With one or two zero bytes, so that the size is even for readers that forget padding. */
function terminated(text: string): Uint8Array {
  const bytes = utf8(`${text}\0\0`);
  return bytes.subarray(0, bytes.length & ~1);
}

function loopChunk(rate: number, frames: number): Pieces {
  const sampler = [0, 0, Math.round(1e9 / rate), MIDDLE_C, 0, 0, 0, 1, 0];
  const loop = [0, 0, 0, frames - 1, 0, 0]; // forwards, for ever; the end is inclusive
  return riff.chunk('smpl', riff.fields(...[...sampler, ...loop].map((value): [4, number] => [4, value])));
}
