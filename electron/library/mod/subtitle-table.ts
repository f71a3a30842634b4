import type { Subtitle } from '../../../shared/formats/subtitles.ts';

/** The game's subtitles, to be looked up by the name of an ambient or a sound, and edited. */
export class SubtitleTable {
  readonly entries: Subtitle[];
  readonly #byKey = new Map<string, Subtitle>();

  constructor(subtitles: Subtitle[]) {
    this.entries = subtitles.map((entry) => ({ ...entry }));
    for (const entry of this.entries.toReversed()) this.#byKey.set(entry.key.toLowerCase(), entry);
  }

  /** The entry with the longest key that fits. */
  find(name: string): Subtitle | undefined {
    return this.#fitting(name).at(0);
  }

  /** Returns the key as it is stored. */
  set(key: string, text: string): string {
    const entry = this.#byKey.get(key.toLowerCase()) ?? this.#add(key);
    entry.text = text;
    return entry.key;
  }

  /** The engine takes the first key that fits a name, so a new one goes before all others that fit it. */
  #add(key: string): Subtitle {
    const entry = { key, text: '' };
    const places = this.#fitting(key).map((other) => this.entries.indexOf(other));
    this.entries.splice(Math.min(this.entries.length, ...places), 0, entry);
    this.#byKey.set(key.toLowerCase(), entry);
    return entry;
  }

  /** A key fits a name that starts with it. A key that starts with a digit is compared from the second character. */
  #fitting(name: string): Subtitle[] {
    const folded = name.toLowerCase();
    const starts = [/^\D/.test(folded) ? folded : '', /^.\d/.test(folded) ? folded.slice(1) : ''];
    const keys = starts.flatMap((start) => Array.from(start, (_, i) => start.slice(0, i + 1)));
    return keys.flatMap((key) => this.#byKey.get(key) ?? []).sort((a, b) => b.key.length - a.key.length);
  }
}
