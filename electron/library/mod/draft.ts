import { basename, join } from 'node:path';
import type { GroupEdit, ProjectSettings } from '../../../shared/mod/settings.ts';
import { withoutAif } from '../../../shared/text.ts';
import { textAt, type FolderChange } from './changes.ts';
import { cueKey, soundNamesOf, type Game } from './game.ts';
import type { Project } from './project.ts';
import { settingsText } from './settings-file.ts';
import { SoundNames } from './sound-names.ts';

/** A change to a project while it is being put together. `mod.json` may spell a name in any of the ways that files do. */
export class EditDraft {
  readonly settings: ProjectSettings;
  readonly names: SoundNames;
  readonly add: FolderChange['add'] = [];
  readonly #remove: string[] = [];
  readonly #project: Project;

  constructor(project: Project, game: Game) {
    this.#project = project;
    this.settings = structuredClone(project.settings);
    const added = Object.keys(project.settings.newSounds).map((name) => `${withoutAif(name)}.aif`);
    this.names = new SoundNames([...soundNamesOf(game), ...added], game.plugins);
  }

  /** Returns the files that are named after the sound. */
  removeFiles(sound: string): string[] {
    const files = this.#project.audio.filter((file) => this.names.ofFile(basename(file)).join() === sound);
    this.#remove.push(...files.map((file) => join(this.#project.path, file)));
    return files;
  }

  /** A file of the project that is named after no sound would block the build, so it goes once it has a copy. */
  removeStray(path: string): void {
    const isInProject = this.#project.audio.some((file) => join(this.#project.path, file) === path);
    if (isInProject && this.names.ofFile(basename(path)).length === 0) this.#remove.push(path);
  }

  /** A new sound also leaves the groups that it joined. */
  removeSound(sound: string): void {
    const { newSounds, groups } = this.settings;
    this.removeFiles(sound);
    this.setGain(sound, 0);
    if (!Object.keys(newSounds).some((name) => this.#means(name, sound))) return;
    this.settings.newSounds = without(newSounds, (name) => this.#means(name, sound));
    for (const edit of Object.values(groups)) {
      const left = edit.permutations?.filter((permutation) => !this.#means(permutation.sound, sound));
      edit.permutations = left?.length ? left : undefined;
    }
  }

  setGain(sound: string, gain: number): void {
    const others = without(this.settings.gain, (name) => this.#means(name, sound));
    this.settings.gain = gain === 0 ? others : { ...others, [sound]: gain };
  }

  /** A variation that leaves its last group leaves the project. */
  setGroup(group: string, edit: GroupEdit | null): void {
    const keyOf = (name: string): string => cueKey('group', name).toLowerCase();
    const before = this.#soundsInGroups();
    const others = without(this.settings.groups, (name) => keyOf(name) === keyOf(group));
    this.settings.groups = edit ? { ...others, [group]: edit } : others;
    const left = before.difference(this.#soundsInGroups());
    for (const [name, { use }] of Object.entries(this.settings.newSounds)) {
      const sound = `${withoutAif(name)}.aif`;
      if (use === 'variation' && left.has(sound)) this.removeSound(sound);
    }
  }

  /** `mod.json` is written only if what it says has changed. */
  async change(): Promise<FolderChange> {
    const path = join(this.#project.path, this.#project.settingsFile);
    const [before, text] = [await textAt(path), settingsText(this.settings)];
    const after = text === settingsText(this.#project.settings) ? before : text;
    return { project: this.#project.path, remove: this.#remove, add: this.add, settings: { path, before, after } };
  }

  #soundsInGroups(): Set<string> {
    const permutations = Object.values(this.settings.groups).flatMap((edit) => edit.permutations ?? []);
    return new Set(permutations.flatMap(({ sound }) => this.names.named(sound)));
  }

  #means(spelling: string, sound: string): boolean {
    return this.names.named(spelling).at(0) === sound;
  }
}

function without<Value>(record: Record<string, Value>, drop: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !drop(key)));
}
