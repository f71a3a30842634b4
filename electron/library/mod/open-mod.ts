import { basename } from 'node:path';
import type { Finding } from '../../../shared/findings.ts';
import type { GroupFields } from '../../../shared/formats/cues.ts';
import type { ModState, ProjectEdit } from '../../../shared/mod/api.ts';
import { explain } from '../errors.ts';
import type { Job } from '../job.ts';
import type { OpenInstall } from '../open-install.ts';
import { SET_ASIDE, type FolderChange } from './changes.ts';
import { draftEdit, type FileOf } from './edits.ts';
import { modFindings } from './findings.ts';
import { isGroup, type Game } from './game.ts';
import { editedCues, groupNamed } from './group-edits.ts';
import { prepareOverlay, type Overlay } from './overlay.ts';
import type { Plan } from './plan.ts';
import { listModFolder } from './project-files.ts';
import { readProject } from './project.ts';
import { namesakeIds, overlaidItems } from './queries.ts';
import { EditDraft } from './draft.ts';

/** A project or a package that stays laid over an install while the user works on it. Its steps must not overlap. */
export class OpenMod {
  readonly path: string;
  readonly #shown: OpenInstall;
  readonly #plain: OpenInstall;
  readonly #undos: { change: FolderChange; said: string }[] = [];
  #overlay?: Overlay;
  #failure: string | null = null;

  /** `plain` is the same install as `shown`, and stays without the mod. */
  constructor(path: string, shown: OpenInstall, plain: OpenInstall) {
    this.path = path;
    this.#shown = shown;
    this.#plain = plain;
  }

  get folders(): string[] {
    return this.#overlay?.folder.folders ?? [this.path];
  }

  /** Follows the mod's files and the game's. After a failure, what was last read stays. */
  async refresh(job: Job): Promise<void> {
    try {
      const { encoding } = this.#shown;
      await (this.#plain.encoding === encoding ? this.#plain.update(job) : this.#plain.change({ encoding }));
      const overlay = await prepareOverlay(this.#plain, this.path, job, this.#overlay);
      await this.#shown.change(overlay.tree);
      [this.#overlay, this.#failure] = [overlay, null];
    } catch (error) {
      this.#failure = job.signal?.aborted
        ? 'That was cancelled, so the mod may not be heard as it is now.'
        : explain(error);
    }
  }

  async state(): Promise<Omit<ModState, 'outFolder'>> {
    const links = await this.#shown.read(overlaidItems);
    const originals = await this.#plain.read(namesakeIds, links);
    const plan = this.#overlay?.plan;
    return {
      path: this.path,
      name: basename(this.path),
      isProject: plan !== null,
      project: plan && !this.#failure ? { settings: plan.project.settings, report: plan.report } : null,
      failure: this.#failure,
      items: links.map((link, i) => ({ ...link, original: originals[i] })),
      canUndo: this.#undos.length > 0,
    };
  }

  async findings(): Promise<Finding[]> {
    return this.#overlay ? modFindings(this.#shown, this.#overlay) : [];
  }

  /** Changes the project's folder, and says what it did. A refresh makes that heard. */
  async edit(edit: ProjectEdit, fileOf: FileOf): Promise<string> {
    const { plan, game } = await this.#project();
    const [draft, said] = draftEdit(edit, plan, game, fileOf);
    const change = await this.#apply(await draft.change());
    const { add, remove, settings } = change;
    if (add.length + remove.length > 0 || settings.before !== settings.after) this.#undos.push({ change, said });
    return said;
  }

  /** An edit that can't be undone is dropped, so that it doesn't block the earlier ones. */
  async undo(): Promise<string | null> {
    const last = this.#undos.pop();
    if (!last) return null;
    const { add: setAside } = await this.#apply(last.change);
    // Another program may have saved newer work into the file that goes.
    return setAside.length > 0 ? `${last.said} Your file is now in the project's folder ${SET_ASIDE}.` : last.said;
  }

  async group(name: string): Promise<GroupFields> {
    const { plan, game } = await this.#project();
    const cues = editedCues(plan.project, game, new EditDraft(plan.project, game).names, []);
    const group = groupNamed(cues.filter(isGroup), name);
    if (!group) throw new Error(`The game has no group ${name}.`);
    return group.fields;
  }

  #apply(change: FolderChange): Promise<FolderChange> {
    return this.#plain.context.pool.run('changeProject', change);
  }

  /** The folder is read again, so that an edit never loses what another program has just saved. */
  async #project(): Promise<{ plan: Plan; game: Game }> {
    const project = await readProject(await listModFolder(this.path));
    if (!this.#overlay?.plan) throw new Error(this.#failure ?? 'The project has not been read yet.');
    return { plan: { ...this.#overlay.plan, project }, game: this.#overlay.game };
  }
}
