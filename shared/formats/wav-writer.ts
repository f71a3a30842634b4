import { blockFrames, STANDARD_COEFFICIENTS } from '../audio/adpcm.ts';
import { frameCount } from '../audio/decode.ts';
import type { Format } from '../audio/format.ts';
import { levelList } from '../text.ts';
import { ChunkWriter, type Container } from './chunks.ts';
import { asciiLine, description, DESCRIPTION_SIZE, SOFTWARE, type Marker, type Tags } from './tags.ts';
import { FORMAT_TAGS } from './wave-format.ts';

const riff = new ChunkWriter('little-endian');
/** Of bext's fields between its description and its version, we fill only the first. */
const BEXT_ORIGIN_SIZE = 90;
const BEXT_REST_SIZE = 254;
const MIDDLE_C = 60;

/** A WAV file around `size` bytes of MS ADPCM, or of 8-bit or 16-bit PCM. `frames` leaves out any filling at the end. */
export function wavContainer(
  format: Format,
  size: number,
  tags: Tags | null,
  frames = frameCount(format, size),
): Container {
  return riff.file('RIFF', size, () => {
    riff.text('WAVE');
    if (format.codec === 'adpcm') writeAdpcmFormat(format, frames);
    else writePcmFormat(format);
    if (tags) writeTags(tags);
    if (tags?.loop) writeLoop(format.rate, frames);
    if (tags?.markers?.length) writeMarkers(tags.markers);
    riff.text('data').u32(size);
  });
}

function writeWaveFormat(tag: number, { channels, rate }: Format, size: number, frames: number, bits: number): void {
  const bytesPerSecond = Math.round((rate * size) / frames);
  riff.u16(tag, channels).u32(rate, bytesPerSecond).u16(size, bits);
}

function writePcmFormat(format: Format): void {
  const width = format.codec === 'pcm8' ? 1 : 2;
  riff.chunk('fmt ', () => writeWaveFormat(FORMAT_TAGS.pcm, format, format.channels * width, 1, width * 8));
}

function writeAdpcmFormat(format: Format, frames: number): void {
  // Readers refuse a table of fewer than seven pairs. No block names the added ones.
  const coefficients = STANDARD_COEFFICIENTS.map((standard, i) => format.coefficients?.[i] ?? standard);
  const perBlock = blockFrames(format.blockSize, format.channels);
  riff.chunk('fmt ', () => {
    writeWaveFormat(FORMAT_TAGS.adpcm, format, format.blockSize, perBlock, 4);
    riff.u16(4 + coefficients.length * 2, perBlock, coefficients.length / 2, ...coefficients);
  });
  riff.chunk('fact', () => riff.u32(frames));
}

function writeTags(tags: Tags): void {
  // FFmpeg merges bext's description with ICMT, so both hold the same text.
  const summary = description(tags);
  riff.chunk('bext', () =>
    riff.text(summary, DESCRIPTION_SIZE).text(SOFTWARE, BEXT_ORIGIN_SIZE).u16(1).zeros(BEXT_REST_SIZE),
  );
  riff.chunk('LIST', () => {
    riff.text('INFO');
    writeInfo('INAM', tags.name);
    writeInfo('ICMT', summary);
    writeInfo('ISBJ', tags.subtitle);
    writeInfo('IGNR', tags.category ?? null);
    writeInfo('IKEY', tags.groups.join('; '));
    writeInfo('ISRC', tags.levels.length > 0 ? levelList(tags.levels) : null);
    writeInfo('ISFT', SOFTWARE);
  });
}

/** With one or two zero bytes, so that the size is even for readers that forget padding. */
function writeInfo(id: string, text: string | null): void {
  if (text) riff.chunk(id, () => riff.text(`${text}\0`).align());
}

function writeLoop(rate: number, frames: number): void {
  riff.chunk('smpl', () => {
    riff.u32(0, 0, Math.round(1e9 / rate), MIDDLE_C, 0, 0, 0, 1, 0);
    riff.u32(0, 0, 0, frames - 1, 0, 0); // one loop: forwards, for ever; the end is inclusive
  });
}

/** `cue ` holds the places, and `adtl` their names. Both number the markers from 1. */
function writeMarkers(markers: Marker[]): void {
  riff.chunk('cue ', () => {
    riff.u32(markers.length);
    markers.forEach(({ frame }, i) =>
      riff
        .u32(i + 1, frame)
        .text('data')
        .u32(0, 0, frame),
    );
  });
  riff.chunk('LIST', () => {
    riff.text('adtl');
    markers.forEach(({ name }, i) =>
      riff.chunk('labl', () =>
        riff
          .u32(i + 1)
          .text(`${asciiLine(name)}\0`)
          .align(),
      ),
    );
  });
}
