import type { Problem } from '../../../shared/findings.ts';
import { engineKey, EXTENSIONS } from '../../../shared/formats/cues.ts';
import type { Kind } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';

/** What damage keeps out of the index, so that it is not mistaken for something that was never there. */
export class Gaps {
  /** The files that may have held anything. */
  readonly #files: Problem[];
  readonly #items: Map<string, Problem[]>;
  readonly mayHideGroups: boolean;

  constructor(problems: Problem[]) {
    this.#files = problems.filter(({ kind }) => kind === 'file');
    const items = problems.filter(({ kind }) => kind === 'sound' || kind === 'cue');
    this.#items = Map.groupBy(items, ({ kind, name }) => {
      const extension = /\.(grp|amb|imp)$/i.exec(name ?? '')?.[0] ?? '';
      return fold(kind === 'cue' ? engineKey(name ?? '') + extension : (name ?? ''));
    });
    const isGroup = ({ kind, name }: Problem): boolean => kind === 'cue' && !/\.(amb|imp)$/i.test(name ?? '');
    this.mayHideGroups = this.hasUnreadable(0) || items.some(isGroup);
  }

  /** Whether a whole file of that level, or of any, couldn't be read. */
  hasUnreadable(level?: number): boolean {
    return this.#files.some((file) => level === undefined || file.level === level);
  }

  /** Whether an item of this name is damaged, in that level or in any. */
  isDamaged(kind: Kind, name: string, level?: number): boolean {
    const found = this.#items.get(fold(kind === 'sound' ? name : engineKey(name) + EXTENSIONS[kind])) ?? [];
    return found.some((problem) => level === undefined || problem.level === level);
  }

  /** Whether damage could be hiding such an item in that level, or in any level. */
  mayHide(kind: Kind, name: string, level?: number): boolean {
    return this.hasUnreadable(level) || this.isDamaged(kind, name, level);
  }
}
