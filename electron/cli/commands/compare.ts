import { resolve } from 'node:path';
import type { Comparison } from '../../../shared/audio/compare.ts';
import { verdictText } from '../../../shared/audio/verdict.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { figure, levelList } from '../../../shared/text.ts';
import {
  audioOf,
  requireNamed,
  retrying,
  toJson,
  unlessAborted,
  type AudioRef,
  type OpenInstall,
} from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { meansFile } from '../name-or-file.ts';
import { print, printLines } from '../output.ts';

interface Side {
  name: string;
  levels: number[] | null;
}

type Result = Comparison & { a: Side; b: Side };

export const compareCommand: Definition = {
  name: 'compare',
  operands: ['<install>', '<name>', '[name|file]'],
  summary: "compare a sound with another, with an audio file, or with its name's variants",
  examples: ['--sample door_close', '--sample alarm alarm_b', '--sample door_open replacement.wav'],
  decodes: true,
  async run(invocation, [path, name, other], options) {
    const install = await invocation.open(path);
    const compare = other !== undefined && meansFile(other) ? withFile : withSounds;
    const results = await unlessAborted(
      retrying([install], () => compare(install, name, other)),
      invocation.job.signal,
    );
    if (options.json) return print(toJson(results));
    const label = ({ name, levels }: Side): string => (levels ? `${name} (${levelList(levels)})` : name);
    printLines(
      results.flatMap((result) => [`A: ${label(result.a)}`, `B: ${label(result.b)}`, `   ${verdictText(result)}`]),
    );
  },
};

async function withFile(install: OpenInstall, name: string, file: string): Promise<Result[]> {
  const sounds = soundsNamed(install, name);
  const input = { sounds: sounds.map(({ audio }) => audio), path: resolve(file) };
  const comparisons = await install.context.pool.run('compareWithFile', input);
  return comparisons.map((comparison, i) => ({ a: sounds[i].side, b: { name: file, levels: null }, ...comparison }));
}

function withSounds(install: OpenInstall, name: string, other?: string): Promise<Result[]> {
  const first = soundsNamed(install, name);
  const second = other === undefined ? null : soundsNamed(install, other);
  const total = second ? first.length * second.length : (first.length * (first.length - 1)) / 2;
  if (total > LIMITS.comparedPairs) {
    throw new Error(
      `The variants make ${figure(total)} pairs, and at most ${figure(LIMITS.comparedPairs)} are compared.`,
    );
  }
  const pairs = first.flatMap((a, i) => (second ?? first.slice(i + 1)).map((b) => [a, b]));
  if (pairs.length === 0) throw new Error(`${name} has no variants. Name another sound, or an audio file.`);
  return Promise.all(
    pairs.map(async ([a, b]) => {
      return { a: a.side, b: b.side, ...(await install.context.pool.run('compareAudio', { a: a.audio, b: b.audio })) };
    }),
  );
}

function soundsNamed(install: OpenInstall, name: string): { side: Side; audio: AudioRef }[] {
  return install.readNow((db) =>
    requireNamed(db, name, 'sound').map((sound) => ({
      side: { name: sound.name, levels: sound.levels },
      audio: audioOf(db, sound),
    })),
  );
}
