import type { Level } from '../model.ts';

/** The game's own levels: the folder of each one's scripts under IGMD, and the chapters that it holds. */
const GAME_LEVELS: [level: number, folder: string, chapters: number[]][] = [
  [1, 'envwarehouse', [0, 1]],
  [2, 'manplant', [2]],
  [3, 'lab', [3]],
  [4, 'airport', [4]],
  [6, 'airport_iii', [5]],
  [8, 'tctf', [6]],
  [9, 'power', [7]],
  [10, 'power_ii', [8]],
  [11, 'state', [9]],
  [12, 'roof', [10]],
  [13, 'dream_lab', [11]],
  [14, 'neuro', [12]],
  [18, 'tctf_ii', [13]],
  [19, 'compound', [14]],
];

/** A level and the folder of its scripts, in lower case. */
export interface LevelFolder {
  level: number;
  folder: string;
}

/** The folders that levels name for themselves. Where a level names none that is there, the game's own is taken. */
export function levelFolders(named: LevelFolder[], present: Set<string>): LevelFolder[] {
  const found = named.filter(({ folder }) => present.has(folder));
  const assumed = GAME_LEVELS.filter(
    ([level, folder]) => !found.some((one) => one.level === level || one.folder === folder),
  );
  return [...found, ...assumed.map(([level, folder]) => ({ level, folder }))];
}

/**
 * The chapter of each level. A mod's level 3 is not the game's chapter. So a level gets its chapter only if it names
 * the same script folder as in the game, or if the install has all the game's folders.
 */
export function chaptersOf(named: LevelFolder[], present: Set<string>): Map<number, string> {
  const isWhole = GAME_LEVELS.every(([, folder]) => present.has(folder));
  const isOwn = (level: number, folder: string): boolean =>
    named.findLast((one) => one.level === level)?.folder === folder ||
    (isWhole && !named.some((one) => one.level === level && present.has(one.folder)));
  return new Map(
    GAME_LEVELS.filter(([level, folder]) => isOwn(level, folder)).map(([level, , chapters]) => [
      level,
      `${chapters.length > 1 ? 'Chapters' : 'Chapter'} ${chapters.join(' and ')}`,
    ]),
  );
}

/** A level as people know it: `Level 6 · Chapter 5 · Cargo Hangars`. */
export function levelName(levels: Level[], level: number | null): string {
  const known = levels.find((one) => one.level === level);
  return level === null ? 'No level' : [`Level ${level}`, known?.chapter, known?.title].filter(Boolean).join(' · ');
}
