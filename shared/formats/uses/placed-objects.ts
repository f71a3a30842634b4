import { Cursor } from '../cursor.ts';
import { Damage } from '../damage.ts';
import { NAME_SIZE, use, type UseFact } from './use.ts';

const VERSION = 39;
/** From an object's type to its own data. */
const HEADER_SIZE = 0x24;
const SHAPES: Record<string, string> = { SPHR: 'sphere', VLME: 'box' };
const MOST_LINES = 10;

/**
 * The objects placed in a level (OBJC). Of their sixteen types, sound volumes and conversations name cues. Each object
 * is a user with a size of its own, so a damaged one is reported and the next is still read.
 */
export function readPlacedObjects(chunk: Cursor, report: (damage: Damage) => void): UseFact[] {
  const version = chunk.u32();
  if (version !== VERSION) throw new Damage(`unknown version ${version} of placed objects (known: ${VERSION})`);
  const uses: UseFact[] = [];
  for (let number = 1; chunk.remaining >= 4; number++) {
    const size = chunk.u32();
    if (size === 0) break;
    if (size < HEADER_SIZE || size > chunk.remaining) {
      report(new Damage(`object ${number} has an impossible size, which hides it and those after it`));
      break;
    }
    try {
      uses.push(...readObject(new Cursor(chunk.bytes(size), `object ${number}`)));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      report(error);
    }
  }
  return uses;
}

function readObject(object: Cursor): UseFact[] {
  const type = object.tag();
  return type === 'SNDG' ? [readSoundVolume(object)] : type === 'NEUT' ? readConversation(object) : [];
}

function readSoundVolume(object: Cursor): UseFact {
  const id = String(object.u32());
  const position = [object.seek(0x0c).f32(), object.f32(), object.f32()];
  const target = object.seek(HEADER_SIZE).name(NAME_SIZE);
  const shape = SHAPES[object.tag()];
  if (!shape) throw new Damage(`sound volume ${id} is neither a sphere nor a box`);
  if (!position.every(Number.isFinite)) throw new Damage(`the position of sound volume ${id} is not a number`);
  // A unit is a decimetre, so two decimals place it to the millimetre.
  const place = position.map((value) => Number(value.toFixed(2))).join(', ');
  return use('SNDG', id, shape, 'ambient', target, `Sound ${shape} at ${place}`);
}

function readConversation(object: Cursor): UseFact[] {
  const owner = object.seek(HEADER_SIZE).name(NAME_SIZE);
  const lines = object.seek(HEADER_SIZE + 0x22).u16();
  if (lines > MOST_LINES) throw new Damage(`conversation ${owner} has ${lines} lines, and the most is ${MOST_LINES}`);
  const at = (offset: number, role: string): UseFact =>
    use('NEUT', owner, role, 'ambient', object.seek(HEADER_SIZE + offset).name(NAME_SIZE));
  return [
    ...['call', 'abort', 'enemy'].map((role, i) => at(0x38 + i * NAME_SIZE, role)),
    ...Array.from({ length: lines }, (_, i) => at(0xdc + i * 0x28 + 8, `line ${i + 1}`)),
  ];
}
