import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../../shared/formats/damage.ts';
import { codeOf } from '../library/errors.ts';
import { addCheck } from './commands/check.ts';
import { addCompare } from './commands/compare.ts';
import { addDiff } from './commands/diff.ts';
import { addDuplicates } from './commands/duplicates.ts';
import { addExport } from './commands/export.ts';
import { addIndex } from './commands/index.ts';
import { addRender } from './commands/render.ts';
import { addSearch } from './commands/search.ts';
import { addShow } from './commands/show.ts';
import { addVerify } from './commands/verify.ts';
import { EXIT, say } from './output.ts';

const HELP = `
<install> is the game's folder, its GameDataFolder, one .dat, one .oni file or a folder of them.
--sample in its place uses the small synthetic install that comes with Oni Sounds.

Examples:
  oni-sounds search --sample door
  oni-sounds export "C:\\Program Files (x86)\\Oni" --out sounds
  oni-sounds help export

Exit status: 0 done; 1 done, but something was damaged, failed or found; 2 nothing could be done.`;

const program = new Command('oni-sounds')
  .description("Search, compare and export the sounds of Bungie's Oni.")
  .version(version, '--version')
  .addHelpText('after', HELP)
  .showHelpAfterError('Add --help for the options and examples.')
  .exitOverride();

const commands = [
  addIndex,
  addSearch,
  addShow,
  addDuplicates,
  addExport,
  addRender,
  addCheck,
  addCompare,
  addDiff,
  addVerify,
];
for (const add of commands) add(program);

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || fail(error));
program.parseAsync().catch(fail);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT.nothingDone;
  } else {
    say(error instanceof Error && error.name === 'AbortError' ? 'Cancelled.' : messageOf(error));
    process.exitCode = EXIT.nothingDone;
  }
}
