/** A kept sound. It is known by name and audio, so it outlives the index and follows a moved install. */
export interface Entry {
  name: string;
  hash: string;
}

/** Each collection's entries, by their keys. */
export type Collections = ReadonlyMap<string, ReadonlyMap<string, Entry>>;

/** Favourites are the collection with no name. */
export const FAVOURITES = '';

export function entryKey({ name, hash }: { name: string; hash: string | null }): string {
  return `${hash} ${name}`;
}
