import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Home {
  /** A cache: safe to delete. */
  indexes: string;
  store: string;
  /** Other programs refer to these files in place, so they are never rewritten or cleaned. */
  dragged: string;
}

export function findHome(moved = process.env.ONI_SOUNDS_HOME): Home {
  if (moved) {
    const [indexes, store, dragged] = ['index', 'user.sqlite', 'dragged'].map((name) => resolve(moved, name));
    return { indexes, store, dragged };
  }
  const { cache, data } = envPaths('oni-sounds', { suffix: '' });
  return {
    indexes: join(cache, 'index'),
    store: join(data, 'user.sqlite'),
    dragged: join(homedir(), 'Music', 'Oni Sounds'),
  };
}
