import type { Format } from '../audio/format.ts';
import { PACKET_SIZE } from '../audio/ima4.ts';
import { ChunkWriter, type Container } from './chunks.ts';
import { asciiLine, description, type Tags } from './tags.ts';

const iff = new ChunkWriter('big-endian');
const AIFC_VERSION = 0xa2805140;

/** An AIFC file around `size` bytes of IMA4. */
export function aifcContainer({ channels, rate }: Format, size: number, tags: Tags | null): Container {
  const packets = size / PACKET_SIZE / channels; // for IMA4, the frame count field counts packets
  return iff.file('FORM', size, () => {
    iff.text('AIFC').chunk('FVER', () => iff.u32(AIFC_VERSION));
    iff.chunk('COMM', () => {
      iff.u16(channels).u32(packets).u16(16);
      writeFloat80(rate);
      iff.text('ima4\x07IMA 4:1');
    });
    if (tags) iff.chunk('NAME', () => iff.text(asciiLine(tags.name))).chunk('ANNO', () => iff.text(description(tags)));
    iff.text('SSND').u32(8 + size, 0, 0); // no offset, no block alignment
  });
}

function writeFloat80(whole: number): void {
  const zeros = Math.clz32(whole);
  iff.u16(16383 + 31 - zeros).u32(whole << zeros, 0);
}
