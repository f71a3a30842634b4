import { mkdtempSync, rmSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { unreadable, type AudioRef, type PreparedFile } from '../../library/library.ts';
import { decodeToWav } from './chromium.ts';

/** An audio or video file that the user dropped or chose. */
export interface UserAudio extends PreparedFile {
  id: number;
  path: string;
  name: string;
  /** For `readAudioFile`: the file itself, or a WAV file of its sound where only Chromium can decode that. */
  readable: string;
  audio: AudioRef;
}

type Prepare = (input: { path: string; to: string }) => Promise<PreparedFile>;

/** Far above the id of any item, since both name something to play. */
const FIRST_ID = 2 ** 52;

/** Gives the user's audio files ids, and copies that workers can read. The copies last until the app quits. */
export class AudioFiles {
  readonly #prepare: Prepare;
  readonly #byPath = new Map<string, { id: number; stamp: string; ready: Promise<UserAudio> }>();
  readonly #byId = new Map<number, UserAudio>();
  #folder?: string;
  #copies = 0;

  constructor(prepare: Prepare) {
    this.#prepare = prepare;
  }

  /** A file keeps its id, and is read again only if it has been saved since. */
  async add(path: string): Promise<UserAudio> {
    const { size, mtimeMs, ctimeMs } = await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
    const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
    const known = this.#byPath.get(path);
    if (known?.stamp === stamp) return known.ready;
    const id = known?.id ?? FIRST_ID + this.#byPath.size;
    const entry = { id, stamp, ready: this.#read(id, path, known?.ready) };
    this.#byPath.set(path, entry);
    // What failed, such as a file that another program held, is tried again.
    entry.ready.catch(() => (entry.stamp = ''));
    return entry.ready;
  }

  /** Undefined for the id of anything else. */
  get(id: number): UserAudio | undefined {
    return this.#byId.get(id);
  }

  /** As `get`, after following any change of the file. */
  async fresh(id: number): Promise<UserAudio | undefined> {
    const known = this.get(id);
    return known && this.add(known.path);
  }

  async #read(id: number, path: string, earlier?: Promise<unknown>): Promise<UserAudio> {
    await Promise.allSettled([earlier]);
    const to = join((this.#folder ??= temporaryFolder()), String(this.#copies++));
    try {
      const own = await this.#prepare({ path, to });
      const readable = own.audio ? path : await decodeToWav(path, `${to}.wav`);
      const { frames, audio } = own.audio ? own : await this.#prepare({ path: readable, to });
      const file = { ...own, id, path, name: basename(path), readable, frames, audio: audio as AudioRef };
      const replaced = this.#byId.get(id);
      this.#byId.set(id, file);
      if (replaced) await removeCopy(replaced.audio.path);
      return file;
    } catch (error) {
      await removeCopy(to);
      throw error;
    }
  }
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'oni-sounds-'));
  process.once('exit', () => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Another program holds a copy open. The system clears its temporary files in time.
    }
  });
  return folder;
}

function removeCopy(path: string): Promise<unknown> {
  return Promise.allSettled([rm(path), rm(`${path}.wav`)]);
}
