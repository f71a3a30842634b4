import { basename } from 'node:path';
import { frameCount } from '../../../shared/audio/decode.ts';
import type { Problem } from '../../../shared/findings.ts';
import { checkBounds, checkLimit, type ByteSource } from '../../../shared/formats/byte-source.ts';
import { readCue, withoutCueExtension } from '../../../shared/formats/cues.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { nameOfOniFile, readInstanceFile, type Instance, type Layout } from '../../../shared/formats/instance-file.ts';
import { settleFormats } from '../../../shared/formats/short-codec.ts';
import { readSndd, type Sndd } from '../../../shared/formats/sndd.ts';
import { readLevelTitle, readSubtitle, readSubtitleOffsets } from '../../../shared/formats/subtitles.ts';
import { readUser, USER_TAGS } from '../../../shared/formats/uses/read-user.ts';
import { NAME_SIZE } from '../../../shared/formats/uses/use.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { causeOf } from '../errors.ts';
import { Claims } from './claims.ts';
import { noFacts, type Facts } from './facts.ts';
import { isOniFile, isScript } from './file-names.ts';
import { withGameFiles, type GameFile } from './game-files.ts';
import type { Source } from './sources.ts';

const KINDS: Record<string, Problem['kind']> = {
  ...{ SNDD: 'sound', OSBD: 'cue', SUBT: 'text', ONLD: 'text', ONLV: 'text' },
  ...Object.fromEntries(USER_TAGS.map((tag) => [tag, 'user'])),
};
const TAGS = Object.keys(KINDS);

/** Reads a source's tables, headers, cues and users, and no more audio than it takes to tell a codec. */
export function readSource(source: Source): Facts {
  return withGameFiles((open) => new SourceReader(source, open).read());
}

class SourceReader {
  readonly #facts = noFacts();
  readonly #sounds: (Sndd & { instance: number; name: string | null })[] = [];
  readonly #claims = new Claims();
  readonly #source: Source;
  readonly #open: (path: string) => GameFile;
  #layout: Layout = 'retail';
  /** Where raw offsets count from. */
  #base = 0;

  constructor(source: Source, open: (path: string) => GameFile) {
    this.#source = source;
    this.#open = open;
  }

  read(): Facts {
    this.#attempt(isScript(this.#source.path) ? 'text' : 'file', null, () => {
      const file = this.#open(this.#source.path);
      if (isScript(file.name)) this.#readScript(file);
      else this.#readInstances(file);
    });
    return this.#facts;
  }

  /** If `read` fails, only the item that it was reading is lost. */
  #attempt<T>(kind: Problem['kind'], name: string | null, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      this.#facts.problems.push({ kind, name, cause: causeOf(error) });
      if (!(error instanceof Damage)) this.#facts.unsettled = true;
    }
  }

  #readScript(file: GameFile): void {
    checkLimit('its size in bytes', file.size, LIMITS.scriptBytes);
    const text = Buffer.from(file.read(0, file.size)).toString('latin1');
    if (/^(\xff\xfe|\xfe\xff)/.test(text)) throw new Damage('it is saved as UTF-16, and a script must be plain text');
    this.#facts.scripts.push({ text });
  }

  #readInstances(file: GameFile): void {
    const { layout, rawOffset, instances } = readInstanceFile(file, TAGS);
    if (isOniFile(file.name) !== (rawOffset !== null)) {
      throw new Damage(rawOffset === null ? 'it is a level file named .oni' : 'it is a .oni file named .dat');
    }
    const promised = TAGS.find((tag) => rawOffset !== null && file.name.startsWith(tag));
    if (promised && instances.length === 0) throw new Damage(`it holds no ${promised} data, though it is named so`);
    this.#layout = layout;
    this.#base = rawOffset ?? 0;
    const ownName = rawOffset === null ? null : nameOfOniFile(file.name);
    instances.forEach((instance) => this.#readInstance(instance, ownName));
    if (this.#sounds.length > 0) this.#settleSounds();
  }

  #readInstance(instance: Instance, ownName: string | null): void {
    const { tag, index } = instance;
    const label = `${tag} instance ${index}`;
    const tagged = this.#attempt(KINDS[tag], label, () => ownName ?? instance.name());
    if (tagged === undefined) return;
    const name = (tagged?.toUpperCase().startsWith(tag) ? tagged.slice(tag.length) : tagged) || null;
    // Users of different kinds share names, so a problem keeps the tag.
    const known = (KINDS[tag] === 'user' ? tagged : name) ?? label;
    this.#attempt(KINDS[tag], known, () => {
      if (tag === 'SNDD') this.#readSound(instance, name);
      if (tag === 'OSBD') this.#readCue(instance, name ?? `unnamed_${index}`);
      if (tag === 'SUBT' && name?.toLowerCase() === 'subtitles') this.#readSubtitles(instance);
      if (tag === 'ONLD') this.#facts.titles.push(readLevelTitle(instance));
      if (tag === 'ONLV') this.#facts.folders.push({ name: instance.read(64).name(64) });
      if (KINDS[tag] === 'user') this.#readUser(instance, name ?? `unnamed_${index}`, known);
    });
  }

  #readSound(instance: Instance, name: string | null): void {
    const sound = readSndd(instance, this.#layout);
    checkBounds(this.#data('raw'), this.#base + sound.offset, sound.size);
    checkLimit('its size in bytes', sound.size, LIMITS.soundBytes);
    this.#sounds.push(Object.assign(sound, { offset: this.#base + sound.offset, instance: instance.index, name }));
  }

  #settleSounds(): void {
    // Sounds that all claim the same bytes would make the work grow with the square of the file.
    const claimed = this.#sounds.reduce((sum, { size }) => sum + size, 0);
    checkLimit('the number of bytes that its sounds share', claimed - this.#data('raw').size, LIMITS.sharedBytes);
    settleFormats(this.#sounds, this.#data('raw')).forEach((format, i) => {
      const { instance, name, flags, tag, ticks, offset, size } = this.#sounds[i];
      const frames = frameCount(format, size);
      const platform = this.#layout === 'retail' ? 'windows' : format.codec === 'ima4' ? 'mac' : 'demo';
      this.#attempt('sound', name ?? `SNDD instance ${instance}`, () => {
        if (frames === 0) throw new Damage('it holds no samples');
        this.#facts.copies.push({
          instance,
          name,
          platform,
          flags,
          tag,
          ticks,
          ...format,
          offset,
          size,
          frames,
          hash: null,
        });
      });
    });
  }

  #readCue(instance: Instance, name: string): void {
    const pointer = instance.read(8);
    const [size, offset] = [pointer.u32(), pointer.u32()];
    const fields = readCue(this.#readBulk(this.#chunks, offset, size, LIMITS.cueBytes));
    this.#facts.cues.push({ instance: instance.index, name: withoutCueExtension(name), fields });
  }

  #readUser(instance: Instance, name: string, known: string): void {
    const uses = readUser(instance, name, {
      readRaw: (offset, size) => this.#readBulk('raw', offset, size, LIMITS.userBytes),
      readChunk: (offset, size) => this.#readBulk(this.#chunks, offset, size, LIMITS.userBytes),
      report: ({ message }) => this.#facts.problems.push({ kind: 'user', name: known, cause: message }),
    });
    // Many instances may point to the same bytes, and each name in them becomes a row. So their names count towards the
    // limit on shared bytes.
    if (!['TRAM', 'BINA'].includes(instance.tag))
      this.#claims.add(this.#open(this.#source.path), uses.length * NAME_SIZE);
    for (const use of uses) this.#facts.uses.push(use);
  }

  #readSubtitles(instance: Instance): void {
    const raw = this.#data('raw');
    const offsets = readSubtitleOffsets(instance);
    this.#claims.add(this.#open(this.#source.path), offsets.length * 4);
    offsets.forEach((offset, i) => {
      const subtitle = this.#attempt('text', `subtitle ${i + 1}`, () => readSubtitle(raw, this.#base + offset));
      if (!subtitle) return;
      this.#claims.add(raw, subtitle.key.length + subtitle.text.length);
      this.#facts.subtitles.push(subtitle);
    });
  }

  /** The file that holds cues and binary data. */
  get #chunks(): 'raw' | 'sep' {
    return this.#layout === 'retail' ? 'raw' : 'sep';
  }

  #readBulk(extension: 'raw' | 'sep', offset: number, size: number, limit: number): Uint8Array {
    const data = this.#data(extension);
    checkLimit('its size in bytes', size, limit);
    return this.#claims.read(data, this.#base + offset, size);
  }

  #data(extension: 'raw' | 'sep'): ByteSource {
    const { path, [extension]: candidates } = this.#source;
    if (isOniFile(path)) return this.#open(path);
    if (candidates.length === 1) return this.#open(candidates[0]);
    if (candidates.length === 0) throw new Damage(`${basename(path).replace(/[^.]*$/, extension)} is missing`);
    const files = candidates.map((file) => basename(file)).join(' and ');
    throw new Damage(`${files} differ only in letter case, and either could hold its data`);
  }
}
