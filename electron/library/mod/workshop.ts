import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { OpenInstall } from '../open-install.ts';
import type { Pool } from '../workers/pool.ts';

/** Where a project's audio is worked on. */
export interface Workshop {
  pool: Pool;
  /** The project's prepared and encoded audio. */
  cache: string;
  /** Where the project is built in order to be laid over this install. */
  overlays: string;
}

export function workshopFor(project: string, { context, path, encoding }: OpenInstall): Workshop {
  const short = (text: string): string => hash('sha256', text).slice(0, 16);
  const folder = join(context.indexes, 'mods', short(project));
  return { pool: context.pool, cache: join(folder, 'audio'), overlays: join(folder, short(`${encoding} ${path}`)) };
}
