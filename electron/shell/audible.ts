import { basename, dirname } from 'node:path';
import type { Side } from '../../shared/app-state.ts';
import { frameCount } from '../../shared/audio/decode.ts';
import type { Playable } from '../../shared/playable.ts';
import { levelList } from '../../shared/text.ts';
import { audioOf, createIds, type Item } from '../library/catalog/items.ts';
import { causeOf } from '../library/errors.ts';
import type { AudioRef } from '../library/install/audio.ts';
import type { Program } from '../library/play/program.ts';
import { cueProgram } from '../library/play/score.ts';
import type { Opened, Session } from './session.ts';

/** Turns the window's ids into audio: of the open install, of the one it is compared with, or of a WAV file. */
export class Audible {
  readonly #session: Session;
  readonly #wavs = new Map<number, AudioRef>();
  readonly #ids = createIds();

  constructor(session: Session) {
    this.#session = session;
  }

  async addWav(path: string): Promise<number> {
    const audio = await this.#session.pools.drawing.run('inspectWav', path).catch((error) => {
      throw new Error(`${basename(path)}: ${causeOf(error)}.`);
    });
    const id = this.#ids(path);
    this.#wavs.set(id, audio);
    return id;
  }

  /** A WAV file may have been saved again since it was added. */
  async refresh(id: number): Promise<void> {
    const wav = this.#wavs.get(id);
    if (wav) await this.addWav(wav.path);
  }

  audio(id: number, copy?: number): AudioRef {
    const wav = this.#wavs.get(id);
    if (wav) return wav;
    const { item } = this.#find(id);
    if (item.kind !== 'sound') throw new Error(`${item.name} is not a sound.`);
    return audioOf(item, copy);
  }

  program(playable: Playable): Program {
    if (playable.kind === 'sound') return { kind: 'sound', audio: this.audio(playable.id, playable.copy) };
    if (playable.kind === 'difference')
      return { kind: 'difference', a: this.audio(playable.a), b: this.audio(playable.b) };
    const { item, opened } = this.#find(playable.id);
    if (item.kind === 'sound') throw new Error(`${item.name} is not a cue.`);
    return cueProgram(opened.library.catalog, item, playable);
  }

  side(id: number): Side {
    const { format, size, path, hash } = this.audio(id);
    const audio = { id, hash, ...format, frames: frameCount(format, size) };
    if (this.#wavs.has(id)) return { ...audio, name: basename(path), origin: dirname(path), own: false };
    const { item, opened } = this.#find(id);
    return {
      ...audio,
      name: item.name,
      own: opened === this.#session.opened,
      origin: `${this.#session.places.describe(opened.target).name}, ${levelList(item.levels)}`,
    };
  }

  /** Runs `work` again if a file of either install turns out to have changed. */
  retrying<T>(work: () => Promise<T>): Promise<T> {
    const { library, other } = this.#session;
    return library.retrying(() => other?.library.retrying(work) ?? work());
  }

  #find(id: number): { item: Item; opened: Opened } {
    for (const opened of [this.#session.opened, this.#session.other]) {
      const item = opened?.library.catalog.item(id);
      if (opened && item) return { item, opened };
    }
    throw new Error('That is no longer in the install: its file has changed.');
  }
}
