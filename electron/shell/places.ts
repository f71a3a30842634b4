import { basename, dirname, join, relative } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import type { Place } from '../../shared/app-state.ts';
import { findUsualInstalls, type UserStore } from '../library/library.ts';
import { choose } from './dialogs.ts';
import { SAMPLE } from './launch.ts';

/** What was opened, and which of its data sets was chosen. */
export interface InstallAddress {
  root: string;
  dataSet?: string;
}

const MOST_RECENT = 8;
const RECENT = z.array(z.object({ root: z.string(), dataSet: z.string().optional() })).catch([]);

/** The paths that the window may ask for, which it knows only by id. */
export class Places {
  /** The installs in the usual places. */
  found: InstallAddress[] = [];
  readonly #user: UserStore;
  readonly #known: InstallAddress[] = [];

  constructor(user: UserStore) {
    this.#user = user;
  }

  get recent(): InstallAddress[] {
    return RECENT.parse(this.#user.setting('recent'));
  }

  get exportFolder(): string {
    return (this.#user.setting('exportFolder') as string | undefined) ?? join(app.getPath('documents'), 'Oni Sounds');
  }

  async lookAround(): Promise<void> {
    this.found = (await findUsualInstalls()).map((root) => ({ root }));
  }

  remember(address: InstallAddress): void {
    const others = this.recent.filter(({ root }) => root !== address.root);
    this.#user.setSetting('recent', [address, ...others].slice(0, MOST_RECENT));
  }

  forget(id: number): void {
    this.#user.setSetting(
      'recent',
      this.recent.filter(({ root }) => root !== this.#known.at(id)?.root),
    );
  }

  describe(address: InstallAddress): Place {
    const { root, dataSet } = address;
    let id = this.#known.findIndex((known) => known.root === root && known.dataSet === dataSet);
    if (id < 0) id = this.#known.push(address) - 1;
    if (root === SAMPLE) return { id, name: 'Sample', path: 'A small invented game' };
    const top = /^GameDataFolder$/i.test(basename(root)) ? dirname(root) : root;
    const within = dataSet ? relative(root, dataSet).replace(/[\\/]?GameDataFolder$/i, '') : '';
    return { id, name: [basename(top) || top, within].filter(Boolean).join(' › '), path: dataSet ?? root };
  }

  /** Null where the user cancels the dialog. */
  async resolve(source: 'folder' | 'file' | 'sample' | number): Promise<InstallAddress | null> {
    if (typeof source === 'number') return this.#known.at(source) ?? null;
    const root = source === 'sample' ? SAMPLE : await choose(source);
    return root ? { root } : null;
  }
}
