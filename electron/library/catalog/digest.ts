import { crc32 } from 'node:zlib';
import { version } from '../../../package.json';
import type { Finding, Problem } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { inventoryOf } from '../compare/inventory.ts';
import { listSources, type Source } from '../install/sources.ts';
import { breathe, type Job } from '../job.ts';
import type { Library } from '../library.ts';
import type { CueCard, SoundCard } from './cards.ts';
import type { Catalog } from './catalog.ts';
import { describe, type Described } from './details.ts';
import { frontPageOf } from './front-page.ts';
import type { IndexFile } from './index-file.ts';
import type { Item } from './items.ts';
import { overviewOf } from './overview.ts';
import { inBatches, statement } from './statements.ts';

const PARTS = {
  overview: overviewOf,
  front: frontPageOf,
  inventory: inventoryOf,
  sounds: (catalog: Catalog): SoundCard[] => catalog.soundCards,
  cues: (catalog: Catalog): CueCard[] => catalog.cueCards,
  findings: (catalog: Catalog): Promise<Finding[]> => catalog.findings,
};

type Part = keyof typeof PARTS;
type Value<Name extends Part> = Awaited<ReturnType<(typeof PARTS)[Name]>>;

const SELECT = 'SELECT json, checksum FROM digest WHERE key = ?';
const INSERT = 'INSERT OR REPLACE INTO digest VALUES (?, ?, ?)';

/**
 * What is worked out from the facts, kept in the index so that a short-lived process need not load them all and follow
 * every link again. A part's checksum covers the stamp of every source, so it holds only while no file has changed.
 * The ids in it are those of the process that stored it, and mean nothing.
 */
export class Digest {
  readonly #library: Library;
  readonly #index: IndexFile;
  readonly #job: Job;
  #seal?: Promise<number>;
  #catalog?: Promise<Catalog>;

  constructor(library: Library, index: IndexFile, job: Job) {
    this.#library = library;
    this.#index = index;
    this.#job = job;
  }

  get<Name extends Part>(part: Name): Promise<Value<Name>> {
    return this.#recall(part, (catalog) => PARTS[part](catalog) as Value<Name>);
  }

  /** Undefined where only the catalog could tell. */
  stored<Name extends Part>(part: Name): Promise<Value<Name> | undefined> {
    return this.#read(part);
  }

  /** Stores the part as this catalog has it, without looking at the files again. */
  async keep(part: Part, catalog: Catalog): Promise<void> {
    await this.#store(catalog, [[part, await PARTS[part](catalog)]]);
  }

  /** The items that the name could mean, whatever its case and extension. */
  async details(name: string, level: number | null): Promise<Described[]> {
    const key = detailsKey(name);
    const make = (catalog: Catalog): Described[] =>
      (byDetailsKey(catalog).get(key) ?? []).map((item) => describe(item, catalog, level));
    return level === null ? this.#recall(key, make) : make(await this.catalog());
  }

  /** The whole catalog, up to date. */
  catalog(): Promise<Catalog> {
    return (this.#catalog ??= this.#library.update(this.#job).then(() => this.#library.catalog));
  }

  /** Stores every part, unless that is done. */
  async complete(): Promise<void> {
    const catalog = await this.catalog();
    await this.#recall('complete', async () => {
      await catalog.prepare();
      for (const part of Object.keys(PARTS) as Part[]) await this.keep(part, catalog);
      for (const batch of inBatches([...byDetailsKey(catalog)], 200)) {
        this.#job.signal?.throwIfAborted();
        await this.#store(
          catalog,
          batch.map(([key, items]) => [key, items.map((item) => describe(item, catalog, null))]),
        );
        await breathe();
      }
      return true;
    });
  }

  async #recall<T>(key: string, make: (catalog: Catalog) => T | Promise<T>): Promise<T> {
    const stored = await this.#read<T>(key);
    if (stored !== undefined) return stored;
    const catalog = await this.catalog();
    const value = await make(catalog);
    await this.#store(catalog, [[key, value]]);
    return value;
  }

  async #read<T>(key: string): Promise<T | undefined> {
    this.#seal ??= listSources(this.#library.install, this.#job.signal).then(({ sources, unreadable }) =>
      this.#sealOf(sources, unreadable),
    );
    const seal = await this.#seal;
    const stored = await this.#index.use((step) =>
      step((db) => statement<{ json: Buffer; checksum: number }>(db, SELECT).get(key)),
    );
    if (stored && stored.checksum === crc32(stored.json, crc32(key, seal))) return JSON.parse(stored.json.toString());
  }

  async #store({ indexed, unreadable }: Catalog, parts: [key: string, value: unknown][]): Promise<void> {
    if (indexed.some(({ facts }) => facts.passing)) return;
    const seal = this.#sealOf(
      indexed.map(({ source }) => source),
      unreadable,
    );
    const rows = parts.map(([key, value]) => {
      const json = Buffer.from(JSON.stringify(value));
      return [key, json, crc32(json, crc32(key, seal))];
    });
    await this.#index.use((step) =>
      step((db) => db.transaction(() => rows.forEach((row) => statement(db, INSERT).run(row))).immediate()),
    );
  }

  #sealOf(sources: Source[], unreadable: Problem[]): number {
    return crc32(
      JSON.stringify([version, this.#library.encoding, unreadable, sources.map(({ file, stamp }) => [file, stamp])]),
    );
  }
}

function detailsKey(name: string): string {
  return `details ${fold(name).replace(/(\.(aif|grp|amb|imp))+$/, '')}`;
}

function byDetailsKey({ sounds, cues }: Catalog): Map<string, Item[]> {
  return Map.groupBy([...sounds, ...cues], ({ name }) => detailsKey(name));
}
