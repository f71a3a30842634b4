import { count } from '../../../shared/text.ts';
import { toJson } from '../../library/export/report.ts';
import type { Definition } from '../command.ts';
import { print, printLines, table } from '../output.ts';

export const indexCommand: Definition = {
  name: 'index',
  operands: ['<install>'],
  summary: 'read an install in full, and say what it holds',
  examples: ['--sample', '~/Games/Oni --json'],
  async run(session, [path], options) {
    const library = await session.open(path);
    await Promise.all([library.analyse(session.job), library.digest(session.job).complete()]);
    session.job.signal?.throwIfAborted();
    const { sounds, cues, problems, titledLevels, indexed } = library.catalog;
    const totals = {
      sounds: sounds.length,
      copies: sounds.reduce((sum, { copies }) => sum + copies.length, 0),
      groups: cues.filter(({ kind }) => kind === 'group').length,
      ambients: cues.filter(({ kind }) => kind === 'ambient').length,
      impulses: cues.filter(({ kind }) => kind === 'impulse').length,
      subtitles: indexed.reduce((sum, { facts }) => sum + facts.subtitles.length, 0),
    };
    const levels = titledLevels.map((level) => ({
      ...level,
      sounds: sounds.filter(({ levels }) => levels.includes(level.level)).length,
    }));
    session.noteEncoding();
    if (options.json) return print(toJson({ path: library.install.path, ...totals, levels, problems }));
    printLines([
      library.install.path,
      [
        count(totals.sounds, 'sound'),
        count(totals.copies, 'copy', 'copies'),
        count(totals.groups, 'group'),
        count(totals.ambients, 'ambient'),
        count(totals.impulses, 'impulse'),
        count(totals.subtitles, 'subtitle'),
      ].join(', '),
      ...table(
        levels.map(({ level, title, sounds }) => [`level ${level}`, count(sounds, 'sound'), title ?? '']),
        '  ',
      ),
    ]);
  },
};
