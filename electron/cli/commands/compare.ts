import { resolve } from 'node:path';
import { verdictText } from '../../../shared/audio/verdict.ts';
import { levelList } from '../../../shared/text.ts';
import {
  retrying,
  audioOf,
  causeOf,
  requireNamed,
  toJson,
  type AudioRef,
  type OpenInstall,
  type Pool,
} from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { print, printLines } from '../output.ts';

interface Side {
  name: string;
  levels: number[] | null;
  audio: AudioRef;
}

export const compareCommand: Definition = {
  name: 'compare',
  operands: ['<install>', '<name>', '[name|file.wav]'],
  summary: "compare a sound with another, with a WAV file, or with its name's variants",
  examples: ['--sample door_close', '--sample alarm alarm_b', '--sample door_open replacement.wav'],
  decodes: true,
  async run(session, [path, name, other], options) {
    const install = await session.open(path);
    const results = await retrying([install], async () => {
      const first = soundsNamed(install, name);
      const second =
        other === undefined
          ? null
          : /\.(wav|aifc)$/i.test(other)
            ? [await wavFile(session.pool, other)]
            : soundsNamed(install, other);
      const pairs = first.flatMap((a, i) => (second ?? first.slice(i + 1)).map((b) => [a, b]));
      if (pairs.length === 0) throw new Error(`${name} has no variants. Name another sound, or a WAV file.`);
      return Promise.all(
        pairs.map(async ([{ audio: a, ...sideA }, { audio: b, ...sideB }]) => {
          return { a: sideA, b: sideB, ...(await session.pool.run('compareAudio', { a, b })) };
        }),
      );
    });
    if (options.json) return print(toJson(results));
    const label = ({ name, levels }: Omit<Side, 'audio'>): string => (levels ? `${name} (${levelList(levels)})` : name);
    printLines(
      results.flatMap((result) => [`A: ${label(result.a)}`, `B: ${label(result.b)}`, `   ${verdictText(result)}`]),
    );
  },
};

function soundsNamed(install: OpenInstall, name: string): Side[] {
  return install.readNow((db) =>
    requireNamed(db, name, 'sound').map((sound) => ({
      name: sound.name,
      levels: sound.levels,
      audio: audioOf(db, sound),
    })),
  );
}

async function wavFile(pool: Pool, name: string): Promise<Side> {
  const audio = await pool.run('inspectWav', resolve(name)).catch((error) => {
    throw new Error(`${name}: ${causeOf(error)}.`);
  });
  return { name, levels: null, audio };
}
