import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Folders named like `Oni` or `Oni ƒ`, with a GameDataFolder, where installers and people tend to put them. */
export async function findUsualInstalls(home = homedir(), env = process.env): Promise<string[]> {
  const wine = join(home, '.wine', 'drive_c');
  const parents = [
    env.ProgramFiles,
    env['ProgramFiles(x86)'],
    env.SystemDrive && join(env.SystemDrive, '/', 'Games'),
    '/Applications',
    '/Applications/Games',
    home,
    join(home, 'Applications'),
    join(home, 'Games'),
    join(wine, 'Program Files'),
    join(wine, 'Program Files (x86)'),
  ];
  const found: string[] = [];
  for (const parent of new Set(parents)) {
    if (!parent) continue;
    for (const name of await namesIn(parent, /^oni\b/i)) {
      if ((await namesIn(join(parent, name), /^GameDataFolder$/i)).length > 0) found.push(join(parent, name));
    }
  }
  return found;
}

async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => pattern.test(name));
}
