import { resolve } from 'node:path';
import { clock } from '../../../shared/text.ts';
import { identify, toJson } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { print, printLines, say, table } from '../output.ts';

const MOST_USERS = 2;

export const identifyCommand: Definition = {
  name: 'identify',
  operands: ['<install>', '<file>'],
  summary: "say which of the game's sounds are heard in a clip or a video, and when",
  examples: ['"C:\\Program Files (x86)\\Oni" fight.mp4', '--sample build/sample/try/clip.wav --json'],
  decodes: true,
  async run(invocation, [path, file], options) {
    const matches = await identify(await invocation.open(path), { path: resolve(file) }, invocation.job);
    if (options.json)
      return print(toJson(matches.map(({ sound, start, pitch, score }) => ({ ...sound, start, pitch, score }))));
    if (matches.length === 0) return say("None of the game's sounds was heard.");
    const rows = matches.map(({ sound, start, pitch, score, playedBy }) => [
      sound.name,
      (start < 0 ? '-' : '') + clock(Math.abs(start)),
      pitch.toFixed(2),
      score.toFixed(2),
      sound.levels.join(',') || '-',
      playedBy.slice(0, MOST_USERS).join('; ') +
        (playedBy.length > MOST_USERS ? `; and ${playedBy.length - MOST_USERS} more` : ''),
    ]);
    printLines(table([['NAME', 'START', 'PITCH', 'SCORE', 'LEVELS', 'PLAYED BY'], ...rows]));
  },
};
