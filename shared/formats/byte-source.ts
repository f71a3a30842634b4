import { figure } from '../text.ts';
import { Damage } from './damage.ts';

/** A file, or a part of one, that is read piece by piece and never whole. */
export interface ByteSource {
  name: string;
  size: number;
  /** Callers check the bounds first: see `readChecked`. */
  read(offset: number, length: number): Uint8Array;
}

export function checkBounds(source: ByteSource, offset: number, length: number): void {
  if (offset + length > source.size) {
    throw new Damage(
      `its data reaches past the end of ${source.name} (byte ${figure(offset + length)} of ${figure(source.size)})`,
    );
  }
}

export function checkLimit(what: string, amount: number, limit: number): void {
  if (amount > limit) throw new Damage(`${what} is ${figure(amount)}, over the limit of ${figure(limit)}`);
}

export function readChecked(source: ByteSource, offset: number, length: number): Uint8Array {
  checkBounds(source, offset, length);
  return source.read(offset, length);
}

/** As much of the stretch as the source holds. */
export function readUpTo(source: ByteSource, offset: number, length: number): Uint8Array {
  return source.read(Math.min(offset, source.size), Math.max(0, Math.min(length, source.size - offset)));
}
