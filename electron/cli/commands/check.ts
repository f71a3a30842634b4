import { worstFirst } from '../../../shared/findings.ts';
import { count } from '../../../shared/text.ts';
import { check, findingsReport } from '../../library/library.ts';
import { CSV, reportFormat, type Definition } from '../command.ts';
import { InvocationWithMod } from '../invocation-with-mod.ts';
import { flag, print, printLines, say, table } from '../output.ts';

export const checkCommand: Definition = {
  name: 'check',
  operands: ['<install>'],
  summary: 'find damage, dangling links and sounds that the game would play wrongly',
  options: [CSV],
  examples: ['--sample', 'MyMod --json', 'Oni --with 60410NewGate'],
  async run(invocation, [path], options) {
    const install = await invocation.open(path);
    const ofMod = invocation instanceof InvocationWithMod ? await invocation.findings(install) : [];
    const findings = worstFirst([...ofMod, ...(await install.read(check))]);
    const format = reportFormat(options);
    const rows = findings.map(({ severity, rule, kind, name, file, line, message, effect }) => {
      const place = line === null ? file : `${file}:${line}`;
      const subject =
        kind === 'script' || rule === 'package' || name === file
          ? place
          : kind === 'file'
            ? `${name} in ${file}`
            : `${kind} ${name}`;
      return [severity, subject, `${message} ${effect}`];
    });
    if (format) print(findingsReport(findings, format));
    else printLines(table(rows));
    if (install.overview.partial) say('This is not a whole game, so links that lead out of it were not checked.');
    (findings.length > 0 ? flag : say)(`${count(findings.length, 'finding')}.`);
  },
};
