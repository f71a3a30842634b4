import { resolve } from 'node:path';
import { Option } from 'commander';
import { fold } from '../../../shared/text.ts';
import { transcriptText, type TranscriptEntry } from '../../../shared/transcript.ts';
import { levelName } from '../../../shared/uses/chapters.ts';
import { exportScenes, sceneExport, transcriptOf, transcriptReport } from '../../library/library.ts';
import { CSV, OVERWRITE, reportFormat, type Definition } from '../command.ts';
import { flag, print, printLines, say } from '../output.ts';
import { checkLevel, folderPath, numberBetween } from '../values.ts';
import { report } from './export.ts';

interface Flags {
  level?: number;
  scene?: string;
  out?: string;
  overwrite?: boolean;
}

export const transcriptCommand: Definition<Flags> = {
  name: 'transcript',
  operands: ['<install>'],
  summary: "list the lines of each level, scene by scene, or export a scene's audio",
  options: [
    new Option('--level <N>', 'only this level').argParser(numberBetween(0, 127)),
    new Option('--scene <name>', "only this function of the level's scripts"),
    CSV,
    new Option('--out <dir>', 'write the audio there, numbered in order').argParser(folderPath).conflicts('csv'),
    OVERWRITE,
  ],
  examples: ['--sample --level 1', '--sample --csv > transcript.csv', '--sample --scene showdown --out scenes'],
  async run(invocation, [path], { level, scene, out, overwrite = false, json, csv }) {
    const install = await invocation.open(path);
    const { levels } = install.overview;
    const all = await install.read(transcriptOf);
    // A script can belong to a level whose file the install lacks.
    if (!all.some((entry) => entry.level === level)) checkLevel(levels, level);
    const isPicked = (entry: TranscriptEntry): boolean =>
      (level === undefined || entry.level === level) &&
      (scene === undefined || fold(entry.scene ?? '') === fold(scene));
    const entries = all.filter(isPicked);
    if (scene !== undefined && entries.length === 0) {
      throw new Error(`No scene named ${scene} plays a line${level === undefined ? '' : ` in level ${level}`}.`);
    }
    invocation.noteEncoding(install);
    if (out) {
      const summary = await exportScenes(install, sceneExport(all, isPicked, overwrite), resolve(out), invocation.job);
      for (const { name, cause } of summary.leftOut) flag(`${name} was left out: ${cause}.`);
      return report(summary, json);
    }
    const format = reportFormat({ json, csv });
    if (format) return print(transcriptReport(entries, format));
    printLines(transcriptText(entries, (one) => levelName(levels, one)));
    if (entries.length === 0) say('There are no lines.');
  },
};
