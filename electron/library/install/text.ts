import { TextDecoder } from 'node:util';

/** Turns the game's text, held as one character for each byte, into what it says in an encoding. */
export function textDecoder(encoding: string): (bytes: string) => string {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(Buffer.from(bytes, 'latin1'));
}
