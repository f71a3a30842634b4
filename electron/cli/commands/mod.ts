import { InvalidArgumentError, Option } from 'commander';
import { channelName } from '../../../shared/audio/format.ts';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import { MOD_LIMITS } from '../../../shared/mod/limits.ts';
import { contentsOf, errorsOf, type Built } from '../../../shared/mod/report.ts';
import { count, decibelText, duration } from '../../../shared/text.ts';
import { loadMods, toJson } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { sayRemark } from '../mod-remarks.ts';
import { EXIT, print, printLines, say, table } from '../output.ts';
import { folderPath, numberBetween } from '../values.ts';

interface Flags {
  out: string;
  name?: string;
  number?: number;
  author?: string;
  dryRun?: boolean;
}

export const modCommand: Definition<Flags> = {
  name: 'mod',
  operands: ['<install>', '<project>'],
  summary: 'build an Anniversary Edition package from a folder of your own audio',
  options: [
    new Option('--out <folder>', 'where to put the package').argParser(folderPath).makeOptionMandatory(),
    new Option('--name <text>', "the mod's name").argParser(someText),
    new Option('--number <N>', 'its number; sound mods use 60000 to 69999').argParser(
      numberBetween(MOD_LIMITS.firstNumber, MOD_LIMITS.lastNumber),
    ),
    new Option('--author <text>', 'who made it').argParser(someText),
    new Option('--dry-run', 'say what the package would hold, and write nothing'),
  ],
  more: '\nAn audio file in <project> replaces the sound that it is named after, and transcript.csv replaces subtitles.\n',
  examples: ['Oni MyProject --out packages', 'Oni MyProject --out packages --name "New Gate" --number 60410 --dry-run'],
  decodes: true,
  plain: true,
  async run(invocation, [path, project], flags) {
    const [install, { buildMod }] = await Promise.all([invocation.open(path), loadMods()]);
    const built = await buildMod(install, project, flags, invocation.job);
    if (built.subtitles.length > 0) invocation.noteEncoding(install);
    if (flags.json) print(toJson(built));
    else printLines(table(rowsOf(built)));
    built.remarks.forEach((remark) => sayRemark(remark));

    const { length: errors } = errorsOf(built);
    const { length: unchanged } = built.unchanged;
    if (unchanged > 0) say(`${count(unchanged, 'file is', 'files are')} still the game's, and left out.`);
    if (errors === 0) return say(`${built.written ? 'Wrote' : 'Would write'} ${built.path}: ${contentsOf(built)}.`);
    say(`Nothing was written, because of ${count(errors, 'error')}.`);
    process.exitCode = EXIT.nothingDone;
  },
};

function rowsOf({ sounds, cues, subtitles }: Built): string[][] {
  return [
    ...sounds.map(({ name, file, added, channels, seconds, gain, scriptLine }) => {
      const facts = [duration(seconds), channelName(channels), gain !== 0 && `gain ${decibelText(gain)}`];
      const script = scriptLine ? `. In a script: ${scriptLine}` : '';
      return [added ? 'new' : 'replaced', name, `${file}: ${facts.filter(Boolean).join(', ')}${script}`];
    }),
    ...cues.map(({ kind, name, added }) => [added ? 'new' : 'edited', name + EXTENSIONS[kind]]),
    ...subtitles.map((key) => ['subtitle', key]),
  ];
}

function someText(text: string): string {
  if (text.trim() === '' || text.startsWith('--')) throw new InvalidArgumentError('It takes a text.');
  return text.trim();
}
