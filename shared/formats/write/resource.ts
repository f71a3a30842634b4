import type { Layout } from '../instance-file.ts';

/** An instance to be written, apart from the file that will hold it. */
export interface Resource {
  tag: 'SNDD' | 'OSBD' | 'SUBT';
  /** Without its tag, and with a cue's extension. */
  name: string;
  /** The template checksum that a file of it alone gets. */
  layout: Layout;
  /** What goes into the raw data. */
  part: Uint8Array;
  /** What follows the instance's 8-byte header, given where the part lies. */
  body(partOffset: number): Uint8Array;
}
