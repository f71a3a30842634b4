import { basename, dirname } from 'node:path';
import type { Side } from '../../shared/app-state.ts';
import { frameCount } from '../../shared/audio/decode.ts';
import type { Playable } from '../../shared/playable.ts';
import { levelList } from '../../shared/text.ts';
import { audioOf, causeOf, cueProgram, retrying, type AudioRef, type Program } from '../library/library.ts';
import type { Desk } from './desk.ts';

/** Turns the window's ids into audio: of any open install, or of a WAV file. */
export class Audible {
  readonly #desk: Desk;
  readonly #wavs = new Map<number, AudioRef>();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  async addWav(path: string): Promise<number> {
    const audio = await this.#desk.pools.drawing.run('inspectWav', path).catch((error) => {
      throw new Error(`${basename(path)}: ${causeOf(error)}.`);
    });
    const id = [...this.#wavs].find(([, wav]) => wav.path === path)?.[0] ?? 2 ** 52 + this.#wavs.size;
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
    const { item, install } = this.#desk.locate(id);
    if (item.kind !== 'sound') throw new Error(`${item.name} is not a sound.`);
    return install.readNow(audioOf, item, copy);
  }

  program(playable: Playable): Program {
    if (playable.kind === 'sound') return { kind: 'sound', audio: this.audio(playable.id, playable.copy) };
    if (playable.kind === 'difference')
      return { kind: 'difference', a: this.audio(playable.a), b: this.audio(playable.b) };
    return this.#desk.locate(playable.id).install.readNow(cueProgram, playable);
  }

  side(id: number): Side {
    const { format, size, path, hash } = this.audio(id);
    const audio = { id, hash, ...format, frames: frameCount(format, size) };
    if (this.#wavs.has(id)) return { ...audio, name: basename(path), origin: dirname(path), own: false };
    const { item, install, target } = this.#desk.locate(id);
    return {
      ...audio,
      name: item.name,
      own: install === this.#desk.install,
      origin: `${this.#desk.places.describe(target).name}, ${levelList(item.levels)}`,
    };
  }

  /** Runs `work` again if a file of any open install turns out to have changed. */
  retrying<T>(work: () => Promise<T>): Promise<T> {
    const installs = this.#desk.opened.map(({ install }) => install);
    return retrying(installs, work);
  }
}
