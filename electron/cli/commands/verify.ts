import { count } from '../../../shared/text.ts';
import { toJson, verify, WINDOWS_CD_HASH } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { EXIT, flag, print, printLines, say } from '../output.ts';

export const verifyCommand: Definition = {
  name: 'verify',
  operands: ['<install>'],
  summary: "decode every sound, and print the checksum listing to hold against OpenOni's",
  examples: ['--sample', '"C:\\Program Files (x86)\\Oni"'],
  decodes: true,
  async run(invocation, [path], options) {
    // Every file is read again, because an old index would prove nothing about the files.
    const result = await verify(await invocation.open(path, true), invocation.job);
    const { levels, hash, unlisted, wrongDurations } = result;
    const lines = levels.map((one) => `level${one.level}: sounds=${one.sounds} frames=${one.frames} hash=${one.hash}`);
    if (options.json) print(toJson(result));
    else printLines(hash ? [...lines, `all: hash=${hash}`] : lines);

    for (const { file, reason } of unlisted) flag(`${file} is not listed: ${reason}.`);
    if (hash === WINDOWS_CD_HASH) say(`This is the Windows CD's total, ${hash}: every sample equals OpenOni's.`);
    else if (hash) say(`This is not the Windows CD's total (${WINDOWS_CD_HASH}).`);
    else say('There is no total: it is defined only for undamaged level files of the Windows retail game.');
    for (const { file, name } of wrongDurations) flag(`${file}: ${name ?? 'an unnamed sound'}: wrong stored duration.`);
    if (wrongDurations.length === 0) say('Every stored duration agrees with the decoded frames.');
    else
      say(
        `${count(wrongDurations.length, 'stored duration disagrees', 'stored durations disagree')} with the decoded frames.`,
      );
    if (levels.length === 0) process.exitCode = EXIT.nothingDone;
  },
};
