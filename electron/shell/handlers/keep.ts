import type { Handlers } from '../../../shared/api.ts';
import type { Row } from '../../../shared/model.ts';
import { Keeper, rowsToKeep } from '../../library/library.ts';
import type { Desk } from '../desk.ts';

type Names = 'keep' | 'unkeep' | 'createCollection' | 'renameCollection' | 'deleteCollection' | 'undo';

export function keepHandlers(desk: Desk): Handlers<Names> {
  const keeper = new Keeper(desk.user);
  const rows = (collection: string, ids: number[]): Promise<Row[]> => desk.install.read(rowsToKeep, collection, ids);
  function announced<T>(result: T): T {
    desk.announce('collections');
    return result;
  }
  return {
    keep: async ({ collection, ids }) => announced(keeper.add(collection, await rows(collection, ids))),
    unkeep: async ({ collection, ids }) => announced(keeper.remove(collection, await rows(collection, ids))),
    createCollection: async ({ name, ids }) => announced(keeper.create(name, await rows(name, ids))),
    renameCollection: ({ collection, name }) => announced(keeper.rename(collection, name)),
    deleteCollection: (collection) => announced(keeper.delete(collection)),
    undo: () => announced(keeper.undo()),
  };
}
