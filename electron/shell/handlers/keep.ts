import type { Handlers } from '../../../shared/api.ts';
import { lookUp } from '../../library/catalog/look-up.ts';
import type { Entry } from '../../library/user/collections.ts';
import type { Session } from '../session.ts';

type Names = 'keep' | 'unkeep' | 'createCollection' | 'renameCollection' | 'deleteCollection' | 'undo';

export function keepHandlers(session: Session): Handlers<Names> {
  const { user } = session;
  const removals: { collection: string; entries: Entry[] }[] = [];

  /** An entry needs its sound's hash, so this waits for hashing. */
  async function entriesOf(ids: number[]): Promise<Entry[]> {
    return lookUp(await session.hashed(), ids).flatMap((item) =>
      'hash' in item && item.hash ? { name: item.name, hash: item.hash } : [],
    );
  }

  function add(collection: string, entries: Entry[]): number {
    const size = (): number => user.collections.get(collection)?.size ?? 0;
    const before = size();
    user.add(collection, entries);
    session.changed();
    return size() - before;
  }

  function removed(collection: string, entries: Entry[]): number {
    removals.push({ collection, entries });
    session.changed();
    return entries.length;
  }

  return {
    keep: async ({ collection, ids }) => add(collection, await entriesOf(ids)),
    async unkeep({ collection, ids }) {
      const entries = user.remove(collection, await entriesOf(ids));
      return entries.length > 0 ? removed(collection, entries) : 0;
    },
    async createCollection({ name, ids }) {
      if (user.collections.has(name)) throw new Error(`There is already a collection named “${name}”.`);
      add(name, await entriesOf(ids));
    },
    renameCollection({ collection, name }) {
      user.rename(collection, name);
      for (const removal of removals) if (removal.collection === collection) removal.collection = name;
      session.changed();
    },
    deleteCollection: (collection) => removed(collection, user.delete(collection)),
    undo() {
      const last = removals.at(-1);
      if (last) add(last.collection, last.entries);
      return removals.pop() !== undefined;
    },
  };
}
