import { resolve } from 'node:path';
import { Option } from 'commander';
import { channelName } from '../../../shared/audio/format.ts';
import type { Conversion } from '../../../shared/conversion.ts';
import { DEFAULT_RENDER_SECONDS } from '../../../shared/export.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { inLevel } from '../../../shared/playback/in-level.ts';
import { clock, duration } from '../../../shared/text.ts';
import { labelOf, causeOf, cueNotes, levelFor, renderCue, requireNamed, toJson } from '../../library/library.ts';
import { OVERWRITE, type Definition } from '../command.ts';
import { CONVERSION_OPTIONS, reportClipped } from '../conversion.ts';
import { print, printLines, reportKept, say, table } from '../output.ts';
import { checkLevel, numberBetween, wavPath } from '../values.ts';

interface Flags extends Partial<Conversion> {
  eachOnce?: boolean;
  out: string;
  seed?: number;
  seconds: number;
  level?: number;
  overwrite?: boolean;
}

export const renderCommand: Definition<Flags> = {
  name: 'render',
  operands: ['<install>', '<name.grp|.amb|.imp>'],
  summary: 'write a group, an ambient or an impulse as the game would play it',
  options: [
    new Option('--out <file>', 'the WAV file to write').argParser(wavPath).makeOptionMandatory(),
    new Option('--seed <N>', 'the same seed gives the same bytes').argParser(numberBetween(0, 2 ** 32 - 1)),
    new Option('--seconds <N>', 'when to stop a looping ambient')
      .argParser(numberBetween(0.01, LIMITS.renderSeconds, false))
      .default(DEFAULT_RENDER_SECONDS),
    new Option('--each-once', 'the intro, every loop part once and the ending, with markers').conflicts('seconds'),
    new Option('--level <N>', 'the level to hear it in').argParser(numberBetween(0, 127)),
    ...CONVERSION_OPTIONS,
    OVERWRITE,
  ],
  examples: [
    '--sample fry_taunt.grp --out taunt.wav',
    '--sample mus_theme.amb --out theme.wav --seconds 10 --seed 1',
    '--sample mus_theme.amb --out track.wav --each-once --rate 48000',
  ],
  decodes: true,
  async run(invocation, [path, name], { seconds, eachOnce, normalize, overwrite = false, ...flags }) {
    const install = await invocation.open(path);
    checkLevel(install.overview.levels, flags.level);
    const namesakes = await install.read((db) => requireNamed(db, name, 'cue'));
    const labels = [...new Set(namesakes.map(labelOf))];
    if (labels.length > 1) throw new Error(`${name} could be ${labels.join(' or ')}. Give the whole name.`);
    const cue = inLevel(namesakes, flags.level ?? null);
    if (!cue) throw new Error(`${labels[0]} is not in level ${flags.level}.`);
    const level = levelFor(cue, flags.level ?? null);
    for (const note of await install.read(cueNotes, cue, level)) say(note);

    const seed = flags.seed ?? Math.floor(Math.random() * 1e6);
    if (flags.seed === undefined) say(`Seed ${seed}. Add --seed ${seed} for the same bytes again.`);
    const file = resolve(flags.out);
    const rendered = await renderCue(
      install,
      cue,
      { seed, level, seconds, eachOnce, normalize, rate: flags.rate },
      { path: file, overwrite },
      invocation.job,
    ).catch((error) => {
      throw new Error(`${labels[0]} was not written to ${file}: ${causeOf(error)}.`);
    });
    const { written, frames, rate, channels, clipped, markers } = rendered;
    reportClipped(clipped);
    if (written === 'kept') reportKept(file);
    if (flags.json) return print(toJson({ file, seed, level, ...rendered }));
    if (written === 'kept') return;
    printLines([
      `${written === 'written' ? 'Wrote' : 'Already there:'} ${file}: ${duration(frames / rate)}, ${channelName(channels)}, seed ${seed}.`,
      ...table(
        markers.map(({ frame, name }) => [clock(frame / rate), name]),
        '  ',
      ),
    ]);
  },
};
