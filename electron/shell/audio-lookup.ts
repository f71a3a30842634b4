import { basename, dirname } from 'node:path';
import type { Side } from '../../shared/app-state.ts';
import { frameCount } from '../../shared/audio/decode.ts';
import type { Playable } from '../../shared/playable.ts';
import { levelList } from '../../shared/text.ts';
import { audioOf, cueProgram, retrying, type AudioRef, type Program } from '../library/library.ts';
import { AudioFiles } from './audio-files/audio-files.ts';
import type { Desk } from './desk.ts';

/** Turns the window's ids into audio: of any open install, or of one of the user's files. */
export class AudioLookup {
  readonly files: AudioFiles;
  readonly #desk: Desk;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.files = new AudioFiles((input) => desk.pools.bulk.run('prepareAudioFile', input));
  }

  audio(id: number, copy?: number): AudioRef {
    const file = this.files.get(id);
    if (file) return file.audio;
    const { item, install } = this.#desk.locate(id);
    if (item.kind !== 'sound') throw new Error(`${item.name} is not a sound.`);
    return install.readNow(audioOf, item, copy);
  }

  program(playable: Playable): Program {
    if (playable.kind === 'sound')
      return { kind: 'sound', audio: this.audio(playable.id, playable.copy), rate: playable.rate };
    if (playable.kind === 'difference')
      return { kind: 'difference', a: this.audio(playable.a), b: this.audio(playable.b) };
    return this.#desk.locate(playable.id).install.readNow(cueProgram, playable);
  }

  side(id: number): Side {
    const { format, size, hash } = this.audio(id);
    const audio = { id, hash, ...format, frames: frameCount(format, size) };
    const file = this.files.get(id);
    if (file) {
      const stored = { codec: file.codec, channels: file.fileChannels };
      return { ...audio, name: file.name, origin: dirname(file.path), own: false, file: stored };
    }
    const { item, install, address } = this.#desk.locate(id);
    return {
      ...audio,
      name: item.name,
      own: install === this.#desk.install,
      origin: `${this.#desk.places.describe(address).name}${install.overlay ? ` with ${basename(install.overlay)}` : ''}, ${levelList(item.levels)}`,
    };
  }

  /** Runs `work` again if a file of any open install turns out to have changed. */
  retrying<T>(work: () => Promise<T>): Promise<T> {
    const installs = this.#desk.opened.map(({ install }) => install);
    return retrying(installs, work);
  }
}
