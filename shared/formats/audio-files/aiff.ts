import { PACKET_SIZE } from '../../audio/ima4.ts';
import type { ByteSource } from '../byte-source.ts';
import { Damage } from '../damage.ts';
import { plainFormat } from '../wave-format.ts';
import { gameTrack } from './blocks.ts';
import { fieldsOf, readChunks, textAt } from './iff.ts';
import { A_LAW, floats, integers, MU_LAW, sampleTrack, UNSIGNED_BYTE, type SampleType } from './samples.ts';
import { checkShape, type AudioTrack } from './track.ts';

const COMMON_SIZE = 18;
const SOUND_HEADER_SIZE = 8;

/** Null for a file that is neither AIFF nor AIFC. */
export function aiffTrack(file: ByteSource): AudioTrack | null {
  const magic = textAt(file, 0, 12);
  if (!/^FORM.{4}AIF[FC]$/s.test(magic)) return null;
  const chunks = readChunks(file, false, 'SSND');
  const [common, sound] = [chunks.get('COMM'), chunks.get('SSND')];
  if (!common || !sound) throw new Damage('it holds no audio');

  const fields = fieldsOf(file, common, COMMON_SIZE);
  // The rate is an 80-bit float: an exponent, then a mantissa that starts with its whole bit.
  const rate = Math.round(fields.getUint32(10) * 2 ** (fields.getUint16(8) - 16383 - 31));
  const shape = { rate, channels: fields.getUint16(0) };
  checkShape(shape);
  const skipped = Math.min(sound.size, SOUND_HEADER_SIZE + fieldsOf(file, sound, 4).getUint32(0));
  const [offset, size] = [sound.offset + skipped, sound.size - skipped];
  const compression = magic.endsWith('C') ? textAt(file, common.offset + COMMON_SIZE, 4).toLowerCase() : 'none';
  // Programs disagree on what the frame count means for IMA4, so there the size of the data decides.
  if (compression === 'ima4') {
    return gameTrack(
      file,
      { offset, size: size - (size % (PACKET_SIZE * shape.channels)) },
      plainFormat('ima4', shape),
    );
  }
  const type = sampleType(compression, fields.getUint16(6));
  const stated = fields.getUint32(2) * shape.channels * type.width;
  return sampleTrack(file, { offset, size: Math.min(size, stated || size) }, shape, type);
}

function sampleType(compression: string, bits: number): SampleType {
  switch (compression) {
    case 'none':
    case 'twos':
    case 'in24':
    case 'in32':
    case 'sowt':
      return integers(bits, Math.ceil(bits / 8), compression === 'sowt');
    case 'fl32':
      return floats(32, false);
    case 'fl64':
      return floats(64, false);
    case 'raw ':
      return UNSIGNED_BYTE;
    case 'alaw':
      return A_LAW;
    case 'ulaw':
      return MU_LAW;
    default:
      throw new Damage(`it is an AIFC file in a codec that is not supported (${JSON.stringify(compression)})`);
  }
}
