import type { Level, Problem } from '../../../shared/model.ts';
import type { Catalog } from './catalog.ts';

/** What the window and every command need to know of an install. */
export interface Overview {
  levels: Level[];
  sounds: number;
  problems: Problem[];
  hashed: boolean;
  partial: boolean;
  /** Some text depends on the encoding. */
  foreignText: boolean;
  empty: boolean;
}

export function overviewOf(catalog: Catalog): Overview {
  const { titledLevels, sounds, problems, hashed, partial, dialogue, indexed } = catalog;
  const empty = indexed.every(({ facts }) => facts.copies.length + facts.cues.length === 0);
  return {
    levels: titledLevels,
    sounds: sounds.length,
    problems,
    hashed,
    partial,
    foreignText: dialogue.foreign.length > 0,
    empty,
  };
}
