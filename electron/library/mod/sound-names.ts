import { withoutAif } from '../../../shared/text.ts';
import { pathKey, safeName } from '../export/file-name.ts';
import { hintsAmong } from './hints.ts';

/** What an export adds to a name: a level, a platform, a hash, or a range of frames. */
const MARK = /^(level\d+|no-level|windows|mac|demo|[0-9a-f]{8}|\d+-\d+)$/i;
/** A dragged file has the start of its audio's hash, and then its range, rate and level. */
const DRAGGED = /\.[0-9a-f]{12}(\..*)?$/i;
/** A scene's files are numbered in order. */
const NUMBER = /^\d+[ _.-]+(?=.)/;

/** Finds the sound that a file is named after, under every name that our exports and OniSplit give it. */
export class SoundNames {
  readonly #hint: (text: string) => string;
  readonly #plugins: Set<string>;
  readonly #byKey: Map<string, { name: string; spelling: string }[]>;

  /** An export may also mark a variant with the name of its plug-in. */
  constructor(names: Iterable<string>, plugins: string[] = []) {
    const all = [...new Set(names)];
    this.#hint = hintsAmong(all);
    this.#plugins = new Set(plugins.map((plugin) => pathKey(safeName(plugin, 32))));
    const entries = all.flatMap((name) => spellingsOf(name).map((spelling) => ({ name, spelling })));
    this.#byKey = Map.groupBy(entries, ({ spelling }) => pathKey(spelling));
  }

  /** More than one only where sounds differ in nothing but their case or their `.aif`. */
  named(text: string): string[] {
    const all = this.#byKey.get(pathKey(text)) ?? this.#byKey.get(pathKey(unescaped(text))) ?? [];
    const exact = all.filter(({ spelling }) => spelling === text || spelling === unescaped(text));
    return [...new Set((exact.length > 0 ? exact : all).map(({ name }) => name))];
  }

  ofFile(fileName: string): string[] {
    const stems = [fileName];
    const parts = fileName.split('.');
    // The first part to go is the extension.
    do stems.push((parts.pop(), parts.join('.')));
    while (parts.length > 1 && this.#isMark(parts[parts.length - 1]));
    const tries = [...stems, fileName.replace(DRAGGED, ''), ...stems.map((stem) => stem.replace(NUMBER, ''))];
    return tries.map((stem) => this.named(stem)).find((names) => names.length > 0) ?? [];
  }

  /** A sentence that names the nearest sound, with a space before it. */
  hint(text: string): string {
    return this.#hint(text.replace(/^SNDD/i, ''));
  }

  #isMark(part: string): boolean {
    return MARK.test(part) || this.#plugins.has(pathKey(part));
  }
}

function spellingsOf(name: string): string[] {
  const plain = [name, withoutAif(name), `SNDD${name}`];
  return [...new Set(plain.flatMap((spelling) => [spelling, safeName(spelling)]))];
}

function unescaped(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
