import { Cursor } from '../cursor.ts';
import { NAME_SIZE, use, type UseFact } from './use.ts';

/** The sounds of one character variant by kind of move (SABD). */
export function readMoveSounds(chunk: Cursor, name: string): UseFact[] {
  let owner = name;
  const records: Cursor[] = [];
  while (chunk.remaining >= 8) {
    // Unlike every other tag, a section's is stored in reading order.
    const tag = chunk.name(4);
    const section = new Cursor(chunk.bytes(chunk.u32()), 'a section');
    if (tag === 'SAVT') owner = section.name(Math.min(section.remaining, NAME_SIZE));
    if (tag === 'SASA') records.push(section);
  }
  return records.map((record) => {
    const frame = record.u32();
    const [modifier, kind, animation, target] = Array.from({ length: 4 }, () => record.name(NAME_SIZE));
    const move =
      kind === 'Animation' ? `${animation} frame ${frame}` : modifier === 'Any' ? kind : `${kind} (${modifier})`;
    return use('SABD', owner, kind, 'impulse', target, `${owner}: ${move}`);
  });
}
