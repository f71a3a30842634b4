import { count } from '../../../shared/text.ts';
import { problemsOf, toJson, totalsOf } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { print, printLines, table } from '../output.ts';

export const indexCommand: Definition = {
  name: 'index',
  operands: ['<install>'],
  summary: 'read an install in full, and say what it holds',
  examples: ['--sample', '~/Games/Oni --json'],
  decodes: true,
  async run(invocation, [path], options) {
    const install = await invocation.open(path);
    await install.analyse(invocation.job);
    const { levels, ...totals } = await install.read(totalsOf);
    invocation.noteEncoding(install);
    if (options.json)
      return print(toJson({ path: install.path, ...totals, levels, problems: await install.read(problemsOf) }));
    printLines([
      install.path,
      [
        count(totals.sounds, 'sound'),
        count(totals.copies, 'copy', 'copies'),
        count(totals.groups, 'group'),
        count(totals.ambients, 'ambient'),
        count(totals.impulses, 'impulse'),
        count(totals.subtitles, 'subtitle'),
      ].join(', '),
      ...table(
        levels.map(({ level, chapter, title, sounds }) => [
          `level ${level}`,
          count(sounds, 'sound'),
          [chapter, title].filter(Boolean).join(' · '),
        ]),
        '  ',
      ),
    ]);
  },
};
