import { distance } from 'fastest-levenshtein';
import { withoutAif } from '../../../shared/text.ts';
import { pathKey, safeName } from '../export/file-name.ts';

/** What an export adds to a name: a level, a platform, a hash, or a range of frames. */
const MARK = /^(level\d+|no-level|windows|mac|demo|[0-9a-f]{8}|\d+-\d+)$/i;
/** A dragged file has the start of its audio's hash, and then its range, rate and level. */
const DRAGGED = /\.[0-9a-f]{12}(\..*)?$/i;
/** A scene's files are numbered in order. */
const NUMBER = /^\d+[ _.-]+(?=.)/;

/** Finds the sound that a file is named after, under every name that our exports and OniSplit give it. */
export class SoundNames {
  readonly #names: string[];
  readonly #plugins: Set<string>;
  readonly #byKey: Map<string, { name: string; spelling: string }[]>;

  /** An export may also mark a variant with the name of its plug-in. */
  constructor(names: Iterable<string>, plugins: string[] = []) {
    this.#names = [...new Set(names)];
    this.#plugins = new Set(plugins.map((plugin) => pathKey(safeName(plugin, 32))));
    const entries = this.#names.flatMap((name) => spellingsOf(name).map((spelling) => ({ name, spelling })));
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

  nearest(text: string): string | undefined {
    const plain = (name: string): string => withoutAif(name.toLowerCase());
    return nearestOf(this.#names, plain(text.replace(/^SNDD/i, '')), plain);
  }

  #isMark(part: string): boolean {
    return MARK.test(part) || this.#plugins.has(pathKey(part));
  }
}

/** A name that the text starts with counts as close, since people add words such as "final" or "take 2". */
export function nearestOf(names: string[], text: string, plain = pathKey): string | undefined {
  let [best, least]: [string | undefined, number] = [undefined, Infinity];
  for (const name of names) {
    const own = plain(name);
    const edits = distance(own, text);
    const cost = text.startsWith(own) ? Math.min(edits, 2 + edits / 100) : edits;
    if (cost < least) [best, least] = [name, cost];
  }
  return best;
}

function spellingsOf(name: string): string[] {
  const plain = [name, withoutAif(name), `SNDD${name}`];
  return [...new Set(plain.flatMap((spelling) => [spelling, safeName(spelling)]))];
}

function unescaped(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
