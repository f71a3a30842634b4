import { checkData, frameCount } from '../audio/decode.ts';
import type { Codec, Format } from '../audio/format.ts';
import { PACKET_SIZE } from '../audio/ima4.ts';
import type { ByteSource } from './byte-source.ts';
import { computedTicks, type Sndd } from './sndd.ts';

/** Whole IMA4 packets of either channel count, and several MS ADPCM blocks. */
const PROBE_SIZE = PACKET_SIZE * 2 * 64;
/** Damaged IMA4 often looks like valid MS ADPCM for up to this many blocks, because its first bytes are small. */
const WEAK_BLOCKS = 3;

/**
 * The format of each of a file's sounds. The short layout holds IMA4 (Mac) or MS ADPCM (demo), and doesn't say which.
 * For most sounds the data shows the codec. If it doesn't, the stored duration decides, and then the file's other
 * sounds.
 */
export function settleFormats(sounds: Sndd[], raw: ByteSource): Format[] {
  const evidence = sounds.map((sound) => weigh(sound, raw));
  const votes = (codec: Codec): number => evidence.filter(({ sure }) => sure?.codec === codec).length;
  const lead = votes('ima4') - votes('adpcm');
  const usual = lead > 0 ? 'ima4' : lead < 0 ? 'adpcm' : null;
  return sounds.map(({ formats }, i) => {
    const { sure, fitting } = evidence[i];
    return sure ?? formats.find(({ codec }) => codec === usual) ?? fitting[0] ?? formats[0];
  });
}

function weigh({ formats, offset, size, ticks }: Sndd, raw: ByteSource): { sure?: Format; fitting: Format[] } {
  if (formats.length === 1) return { sure: formats[0], fitting: formats };
  // The probe keeps the size's remainder, which is part of IMA4's test.
  const probe = raw.read(offset, Math.min(size, PROBE_SIZE + (size % (PACKET_SIZE * 2))));
  let fitting = formats.filter((format) => fits(format, probe));
  if (fitting.length > 1 && probe.length < size) {
    const whole = raw.read(offset, size);
    fitting = fitting.filter((format) => fits(format, whole));
  }
  const timed = formats.filter((format) => computedTicks(frameCount(format, size), format.rate) === ticks);
  // If the data fits one codec and the duration fits the other, the sound may be damaged, so we are sure of neither.
  if (timed.length === 1) return { sure: fitting.includes(timed[0]) ? timed[0] : undefined, fitting };
  const strong = fitting.length === 1 && size > fitting[0].blockSize * WEAK_BLOCKS;
  return { sure: strong ? fitting[0] : undefined, fitting };
}

function fits(format: Format, bytes: Uint8Array): boolean {
  try {
    checkData(format, bytes);
    return true;
  } catch {
    return false;
  }
}
