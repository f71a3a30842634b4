import { watch, type FSWatcher } from 'node:fs';

/** A program that saves a file writes it in many pieces. */
const QUIET_MS = 300;
/**
 * Changes to hidden files are ignored. They are not part of a mod, and we write our own unfinished files as hidden
 * ones.
 */
const HIDDEN = /(^|[/\\])\./;
/** On Linux, Node's recursive watch loses a file that an editor saves by renaming, so each folder is watched by itself. */
const RECURSIVE = process.platform !== 'linux';

/** Calls `changed` when something in a tree of folders has changed and all is quiet again. */
export class FolderWatch {
  readonly #changed: () => void;
  #watchers = new Map<string, FSWatcher | null>();
  #timer?: NodeJS.Timeout;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Takes the tree's folders as they were just listed, from the top down. With none, the watching ends. */
  follow(folders: string[]): void {
    const before = this.#watchers;
    const wanted = RECURSIVE ? folders.slice(0, 1) : folders;
    // Always anew, because a folder may have been replaced by another of the same name.
    this.#watchers = new Map(wanted.map((folder) => [folder, this.#watch(folder)]));
    for (const watcher of before.values()) watcher?.close();
    if (wanted.length === 0) clearTimeout(this.#timer);
    // A file may have come into a new folder since it was listed.
    if (wanted.some((folder) => !before.has(folder))) this.#stir();
  }

  #watch(folder: string): FSWatcher | null {
    try {
      const watcher = watch(folder, { recursive: RECURSIVE }, (_, file) => HIDDEN.test(file ?? '') || this.#stir());
      return watcher.on('error', () => {});
    } catch {
      // Some network folders can't be watched. Coming back to the window reads the mod again in any case.
      return null;
    }
  }

  #stir(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#changed, QUIET_MS);
  }
}
