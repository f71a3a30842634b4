import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../../shared/formats/damage.ts';
import { addCommand, type Definition } from './command.ts';
import { checkCommand } from './commands/check.ts';
import { compareCommand } from './commands/compare.ts';
import { diffCommand } from './commands/diff.ts';
import { duplicatesCommand } from './commands/duplicates.ts';
import { exportCommand } from './commands/export.ts';
import { identifyCommand } from './commands/identify.ts';
import { indexCommand } from './commands/index.ts';
import { modCommand } from './commands/mod.ts';
import { renderCommand } from './commands/render.ts';
import { searchCommand } from './commands/search.ts';
import { showCommand } from './commands/show.ts';
import { similarCommand } from './commands/similar.ts';
import { transcriptCommand } from './commands/transcript.ts';
import { verifyCommand } from './commands/verify.ts';
import { EXIT, print, say, watchOutput } from './output.ts';

const HELP = `
<install> is the game's folder, its GameDataFolder, one .dat, one .oni file or a folder of them.
--sample in its place uses the small synthetic install that comes with Oni Sounds.

Examples:
  oni-sounds search --sample door
  oni-sounds export "C:\\Program Files (x86)\\Oni" --out sounds
  oni-sounds help export

Exit status: 0 done; 1 done, but something was damaged, failed or found; 2 nothing could be done.`;

const COMMANDS: Definition<never>[] = [
  indexCommand,
  searchCommand,
  showCommand,
  transcriptCommand,
  duplicatesCommand,
  similarCommand,
  exportCommand,
  renderCommand,
  checkCommand,
  compareCommand,
  identifyCommand,
  diffCommand,
  verifyCommand,
  modCommand,
];

export async function runProgram(): Promise<void> {
  const program = new Command('oni-sounds')
    .description("Search, compare and export the sounds of Bungie's Oni.")
    .version(version, '--version')
    .addHelpText('after', HELP)
    .showHelpAfterError('Add --help for the options and examples.')
    .configureOutput({ writeOut: print })
    .exitOverride();
  for (const definition of COMMANDS) addCommand(program, definition);

  watchOutput();
  await program.parseAsync().catch(fail);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander also ends this way after the help, whose printing may have set a status.
    if (error.exitCode) process.exitCode = EXIT.nothingDone;
  } else {
    say(error instanceof Error && error.name === 'AbortError' ? 'Cancelled.' : messageOf(error));
    process.exitCode = EXIT.nothingDone;
  }
}
