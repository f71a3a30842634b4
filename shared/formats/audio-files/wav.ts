import { readUpTo, type ByteSource } from '../byte-source.ts';
import { Cursor } from '../cursor.ts';
import { Damage } from '../damage.ts';
import { adpcmFormat, FORMAT_TAGS, plainFormat, type WaveFormat } from '../wave-format.ts';
import { adpcmTrack, gameTrack, imaTrack } from './blocks.ts';
import { fieldsOf, readChunks, textAt } from './iff.ts';
import { A_LAW, floats, integers, MU_LAW, sampleTrack, UNSIGNED_BYTE, type SampleType } from './samples.ts';
import { bytesOf, checkShape, type ByteRange, type AudioTrack } from './track.ts';

const SUBFORMAT_OFFSET = 24;

/** Null for any other kind of file. */
export function wavTrack(file: ByteSource): AudioTrack | null {
  const magic = textAt(file, 0, 12);
  if (!/^(RIFF|RIFX|RF64|BW64).{4}WAVE$/s.test(magic)) return null;
  const little = !magic.startsWith('RIFX');
  const chunks = readChunks(file, little, 'data');
  const [format, fact, audio] = ['fmt ', 'fact', 'data'].map((id) => chunks.get(id));
  if (!format || !audio) throw new Damage('it holds no audio');

  const wave = readFormat(file, format, little);
  checkShape(wave);
  const stated = fact && fact.size >= 4 ? fieldsOf(file, fact, 4).getUint32(0, little) : 0;
  if (wave.tag === FORMAT_TAGS.adpcm && little) {
    const rest = new Cursor(readUpTo(file, format.offset + 16, Math.min(format.size - 16, 64)), 'its header');
    return adpcmTrack(file, audio, adpcmFormat(wave, rest), stated);
  }
  if (wave.tag === FORMAT_TAGS.ima && little) return imaTrack(file, audio, wave, stated);
  if (wave.tag === FORMAT_TAGS.pcm && little && wave.channels <= 2 && (wave.bits === 8 || wave.bits === 16)) {
    return gameTrack(file, audio, plainFormat(`pcm${wave.bits}`, wave));
  }
  return sampleTrack(
    file,
    audio,
    wave,
    wave.tag === FORMAT_TAGS.pcm ? pcmType(file, audio, wave, little) : otherType(wave, little),
  );
}

function readFormat(file: ByteSource, chunk: ByteRange, little: boolean): WaveFormat {
  const fields = fieldsOf(file, chunk, 16);
  const [tag, channels, blockSize, bits] = [0, 2, 12, 14].map((at) => fields.getUint16(at, little));
  const wave = { tag, channels, blockSize, bits, rate: fields.getUint32(4, little) };
  if (tag !== FORMAT_TAGS.extensible) return wave;
  return { ...wave, tag: fieldsOf(file, chunk, SUBFORMAT_OFFSET + 2).getUint16(SUBFORMAT_OFFSET, little) };
}

function pcmType(
  file: ByteSource,
  audio: ByteRange,
  { bits, blockSize, channels }: WaveFormat,
  little: boolean,
): SampleType {
  const [needed, slot] = [Math.ceil(bits / 8), blockSize / channels];
  if (needed === 1) return UNSIGNED_BYTE;
  if (needed !== 3 || slot !== 4) return integers(bits, needed, little);
  return { ...integers(bits, little && fillsBottom(file, audio) ? 3 : 4, little), width: 4 };
}

/**
 * The format puts 24 bits at the top of a 4-byte slot, and leaves the lowest byte 0. ALSA puts them at the bottom, and
 * the highest byte is then 0 or repeats the sign. Audio that came from 16 bits has a lowest byte of 0 either way.
 */
function fillsBottom(file: ByteSource, audio: ByteRange): boolean {
  let usesTop = false;
  for (const bytes of bytesOf(file, audio, 4)) {
    for (let at = 0; at + 4 <= bytes.length; at += 4) {
      if (bytes[at] !== 0) return true;
      usesTop ||= bytes[at + 3] !== 0 && (bytes[at + 3] !== 255 || bytes[at + 2] < 128);
    }
  }
  return !usesTop;
}

function otherType({ tag, bits }: WaveFormat, little: boolean): SampleType {
  if (tag === FORMAT_TAGS.float) return floats(bits, little);
  if (tag === FORMAT_TAGS.aLaw) return A_LAW;
  if (tag === FORMAT_TAGS.muLaw) return MU_LAW;
  throw new Damage(`it is a WAV file in a codec that is not supported (format tag ${tag})`);
}
