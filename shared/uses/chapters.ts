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

/** The folders that levels name for themselves. A level or a folder that nothing names is taken to be the game's. */
export function levelFolders(named: LevelFolder[], present: Set<string>): LevelFolder[] {
  const assumed = GAME_LEVELS.filter(
    ([level, folder]) => present.has(folder) && !named.some((one) => one.level === level || one.folder === folder),
  );
  return [...named, ...assumed.map(([level, folder]) => ({ level, folder }))];
}

/** Empty unless the level is the game's own: a mod's level 3 is not chapter 3. */
export function chaptersOf({ level, folder }: LevelFolder): number[] {
  return GAME_LEVELS.find((game) => game[0] === level && game[1] === folder)?.[2] ?? [];
}

export function chapterName(chapters: number[]): string | null {
  return chapters.length === 0 ? null : `${chapters.length > 1 ? 'Chapters' : 'Chapter'} ${chapters.join(' and ')}`;
}
