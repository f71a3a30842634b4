import { TextDecoder } from 'node:util';

/** The Chinese edition writes a blank as A1 A0, which GBK decodes to this character for private use. */
const CHINESE_BLANK = '\ue525';

/** Turns the game's text, held as one character for each byte, into what it says in an encoding. */
export function textDecoder(encoding: string): (bytes: string) => string {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(Buffer.from(bytes, 'latin1')).replaceAll(CHINESE_BLANK, ' ');
}
