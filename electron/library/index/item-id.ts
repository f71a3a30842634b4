import { hash } from 'node:crypto';
import type { Kind } from '../../../shared/model.ts';

/** 52 bits, which a JavaScript number holds exactly. */
const HEX_DIGITS = 13;

/**
 * An item's id, which doesn't depend on its file or row. The content is a sound's audio hash or a cue's fields. The
 * install's path is part of it, so an id never means something in another install.
 */
export function itemId(install: string, kind: Kind, name: string, content: string): number {
  return parseInt(hash('sha256', `${install}\0${kind}\0${content}\0${name}`).slice(0, HEX_DIGITS), 16);
}
