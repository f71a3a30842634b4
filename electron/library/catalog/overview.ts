import type { Level, Problem } from '../../../shared/model.ts';
import type { Catalog } from './catalog.ts';

/** What every command needs to know of an install. */
export interface Overview {
  levels: Level[];
  problems: Problem[];
  partial: boolean;
  /** Some text depends on the encoding. */
  foreignText: boolean;
  empty: boolean;
}

export function overviewOf({ titledLevels, problems, partial, dialogue, indexed }: Catalog): Overview {
  const empty = indexed.every(({ facts }) => facts.copies.length + facts.cues.length === 0);
  return { levels: titledLevels, problems, partial, foreignText: dialogue.foreign.length > 0, empty };
}
