import { resolve } from 'node:path';
import { Option } from 'commander';
import { levelList } from '../../../shared/text.ts';
import { audioOf, requireNamed, retrying, similarSounds, toJson, traitsFor } from '../../library/library.ts';
import type { OpenInstall } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { rowsMatching } from '../lookup.ts';
import { meansFile } from '../name-or-file.ts';
import { print, printLines, say, table } from '../output.ts';
import { soundCells } from '../rows.ts';
import { numberBetween } from '../values.ts';

const SCREENFUL = 20;

export const similarCommand: Definition<{ limit?: number }> = {
  name: 'similar',
  operands: ['<install>', '<name|file>', '[query]'],
  summary: 'list the sounds that are most like a sound or an audio file',
  options: [
    new Option('--limit <count>', `list this many (default: ${SCREENFUL}, or all with --json)`).argParser(
      numberBetween(1, 1_000_000),
    ),
  ],
  examples: ['--sample door_open', '--sample door_open level:1 --limit 5', '--sample my-door.wav --json'],
  async run(invocation, [path, name, query], { json, limit = json ? Infinity : SCREENFUL }) {
    const install = await invocation.open(path);
    const among = query ? new Set((await rowsMatching(install, query, invocation.job)).map(({ id }) => id)) : null;
    const { own, traits } = await retrying([install], () => originOf(install, name));
    await install.fingerprint(invocation.job);
    const sounds = await install.read(similarSounds, traits, (id) => id !== own && (among?.has(id) ?? true), limit);
    invocation.noteEncoding(install);
    if (json) return print(toJson(sounds));
    if (sounds.length === 0) return say('There is no other sound to list.');
    const rows = sounds.map((sound) => [sound.score.toFixed(2), ...soundCells(sound)]);
    printLines(table([['SCORE', 'NAME', 'LENGTH', 'FORMAT', 'LEVELS'], ...rows]));
  },
};

async function originOf(install: OpenInstall, name: string): Promise<{ own?: number; traits: number[] }> {
  if (meansFile(name)) return { traits: await traitsFor(install, resolve(name)) };
  const [sound, ...variants] = install.readNow((db) => requireNamed(db, name, 'sound'));
  if (variants.length > 0) say(`${sound.name} has variants. Using the one in ${levelList(sound.levels)}.`);
  return { own: sound.id, traits: await traitsFor(install, install.readNow(audioOf, sound)) };
}
