import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import type { Conversion } from '../../../shared/conversion.ts';
import type { ExportOptions, ExportSummary } from '../../../shared/export.ts';
import { byteSize, count, duration } from '../../../shared/text.ts';
import { exportSounds, previewExport, toJson, type Job, type OpenInstall, type Sound } from '../../library/library.ts';
import { OVERWRITE, type Definition } from '../command.ts';
import { CONVERSION_OPTIONS, reportClipped } from '../conversion.ts';
import { rowsMatching } from '../lookup.ts';
import { EXIT, flag, print, printLines, reportKept, say, someOf } from '../output.ts';
import { folderPath } from '../values.ts';

interface Flags extends Pick<ExportOptions, 'format' | 'folders' | 'tags'>, Partial<Conversion> {
  out: string;
  allCopies?: boolean;
  preset?: 'onisplit';
  manifest?: boolean;
  range?: FrameRange;
  overwrite?: boolean;
  dryRun?: boolean;
}

export const exportCommand: Definition<Flags> = {
  name: 'export',
  operands: ['<install>', '[query]'],
  summary: 'write every sound, or those that match, as WAV',
  options: [
    new Option('--out <dir>', 'the folder to write to').argParser(folderPath).makeOptionMandatory(),
    new Option('--format <format>', '16-bit PCM, or the stored bytes').choices(['pcm', 'original']).default('pcm'),
    ...CONVERSION_OPTIONS,
    new Option('--folders <by>', 'group the files into folders')
      .choices(['none', 'level', 'group', 'category'])
      .default('none'),
    new Option('--all-copies', 'a folder for each level; the same as --folders level').conflicts('folders'),
    new Option('--preset <name>', 'SNDD<name>.wav without tags, for OniSplit to import').choices(['onisplit']),
    new Option('--no-tags', 'leave out the bext, INFO and smpl chunks'),
    new Option('--manifest', 'list the files in manifest.csv'),
    new Option('--range <from-to>', 'only these seconds of one sound, as PCM').argParser(secondsRange),
    OVERWRITE,
    new Option('--dry-run', 'list the paths and their size, and write nothing'),
  ],
  examples: [
    '--sample --out sounds',
    '--sample --out daw --rate 48000 --normalize -1 --manifest',
    '--sample door --out doors --all-copies',
    '--sample name:alarm --out mod --preset onisplit --format original',
  ],
  decodes: true,
  async run(invocation, [path, query], flags) {
    if (flags.format === 'original' && (flags.rate ?? flags.normalize) !== undefined) {
      throw new Error('--format original keeps the stored bytes, so it takes no --rate or --normalize.');
    }
    const install = await invocation.open(path);
    // With no query and no range, there is nothing to check.
    const sounds = query || flags.range ? await soundsFor(install, query, invocation.job) : [];
    const [selection, options] = [{ queries: [query] }, optionsFrom(flags, sounds)];
    if (options.tags) invocation.noteEncoding(install);
    if (flags.dryRun) {
      const preview = await previewExport(install, selection, options);
      if (flags.json) return print(toJson(preview));
      return printLines([...preview.paths, `${count(preview.paths.length, 'file')}, ${byteSize(preview.bytes)}`]);
    }
    const summary = await exportSounds(install, selection, resolve(flags.out), options, invocation.job);
    // All damage in the install is reported at the end. This only names the damaged sounds that the query matches.
    if (query && summary.leftOut.length > 0)
      flag(`Left out as damaged: ${someOf(summary.leftOut.map(({ name }) => name))}.`);
    report(summary, flags.json);
  },
};

async function soundsFor(install: OpenInstall, query: string, job: Job): Promise<Sound[]> {
  const rows = await rowsMatching(install, query, job);
  const sounds = rows.filter((row) => row.kind === 'sound');
  if (sounds.length === rows.length) return sounds;
  const advice = 'Use render for a cue, or group:<name> for its sounds.';
  if (sounds.length === 0) throw new Error(`The query lists cues. ${advice}`);
  say(`The query also lists ${count(rows.length - sounds.length, 'cue')}. ${advice}`);
  return sounds;
}

function optionsFrom({ format, folders, tags, range, ...flags }: Flags, sounds: Sound[]): ExportOptions {
  return {
    format,
    folders: flags.allCopies ? 'level' : folders,
    names: flags.preset ?? 'plain',
    tags,
    rate: flags.rate ?? null,
    normalize: flags.normalize ?? null,
    manifest: flags.manifest ?? false,
    overwrite: flags.overwrite ?? false,
    range: range && inFrames(range, sounds),
  };
}

function inFrames(seconds: FrameRange, sounds: Sound[]): FrameRange {
  if (sounds.length !== 1) throw new Error(`--range takes one sound, and the query matches ${sounds.length}.`);
  const [{ name, frames, rate }] = sounds;
  const [start, end] = [seconds.start, seconds.end].map((time) => Math.min(frames, Math.round(time * rate)));
  if (start === end) throw new Error(`--range holds no part of ${name}, which lasts ${duration(frames / rate)}.`);
  return { start, end };
}

export function report(summary: ExportSummary, json = false): void {
  const { folder, written, identical, kept, failed, changed, clipped, cancelled } = summary;
  for (const path of kept) reportKept(path);
  for (const { name, cause } of failed) flag(`${name} was not written: ${cause}.`);
  for (const file of changed) {
    flag(`${file} changed during the export, so the folder may hold old and new audio. Export again with --overwrite.`);
  }
  reportClipped(clipped);
  if (cancelled) flag('Cancelled. The files that were written are whole.');
  if (failed.length > 0 && written + identical + kept.length === 0) process.exitCode = EXIT.nothingDone;
  const others = Object.entries({
    'already there': identical,
    'left as they were': kept.length,
    failed: failed.length,
  });
  const rest = others.flatMap(([what, total]) => (total > 0 ? `; ${total} ${what}` : [])).join('');
  if (json) print(toJson(summary));
  else printLines([`Wrote ${count(written, 'file')} to ${folder}${rest}.`]);
}

function secondsRange(text: string): FrameRange {
  const [, start, end] = (/^(\d*\.?\d+)-(\d*\.?\d+)$/.exec(text) ?? []).map(Number);
  if (start < end) return { start, end };
  throw new InvalidArgumentError('It takes a start and a later end in seconds, such as 0.25-1.5.');
}
