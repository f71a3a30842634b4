import type { Format } from '../audio/format.ts';
import { PACKET_SIZE } from '../audio/ima4.ts';
import { ChunkWriter, container, utf8, type Container } from './chunks.ts';
import { description, type Tags } from './tags.ts';

const iff = new ChunkWriter('big-endian');
const AIFC_VERSION = 0xa2805140;

/** An AIFC file around `size` bytes of IMA4. */
export function aifcContainer({ channels, rate }: Format, size: number, tags: Tags | null): Container {
  const packets = size / PACKET_SIZE / channels; // for IMA4, the frame count field counts packets
  const common = [iff.fields([2, channels], [4, packets], [2, 16]), float80(rate), utf8('ima4\x07IMA 4:1')];
  const chunks = [
    utf8('AIFC'),
    ...iff.chunk('FVER', iff.fields([4, AIFC_VERSION])),
    ...iff.chunk('COMM', ...common),
    ...(tags ? [...iff.chunk('NAME', utf8(tags.name)), ...iff.chunk('ANNO', utf8(description(tags)))] : []),
    ...iff.header('SSND', 8 + size),
    new Uint8Array(8), // no offset, no block alignment
  ];
  return container(iff, 'FORM', chunks, size);
}

function float80(whole: number): Uint8Array {
  const zeros = Math.clz32(whole);
  return iff.fields([2, 16383 + 31 - zeros], [4, whole << zeros], [4, 0]);
}
