import { Option } from 'commander';
import { formatText } from '../../../shared/audio/format.ts';
import type { CueDetails, Details, SoundDetails } from '../../../shared/details.ts';
import { fieldText, flatFields } from '../../../shared/formats/cue-fields.ts';
import type { Level } from '../../../shared/model.ts';
import { byteSize, count, duration, levelList, span } from '../../../shared/text.ts';
import { byFamily, UNREFERENCED, unreferencedDoubt } from '../../../shared/uses/families.ts';
import { detailsOf, labelOf, requireNamed, toJson, type OpenInstall } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { print, printLines, table } from '../output.ts';
import { checkLevel, numberBetween } from '../values.ts';

type Section = [label: string, lines: string[]];

export const showCommand: Definition<{ level?: number }> = {
  name: 'show',
  operands: ['<install>', '<name>'],
  summary: 'describe a sound or a cue, with its copies and links',
  options: [new Option('--level <N>', "resolve a cue's links in this level").argParser(numberBetween(0, 127))],
  examples: ['--sample door_close.aif', '--sample steps.grp', '--sample mus_theme.amb --level 19'],
  async run(invocation, [path, name], options) {
    const install = await invocation.open(path);
    const { levels } = install.overview;
    checkLevel(levels, options.level);
    const all = await detailsNamed(install, name, options.level ?? null);
    invocation.noteEncoding(install);
    if (options.json) print(toJson(all.map(jsonOf)));
    else printLines(all.flatMap((details, i) => [...(i > 0 ? [''] : []), ...linesOf(details, install.overview)]));
  },
};

async function detailsNamed(install: OpenInstall, name: string, level: number | null): Promise<Details[]> {
  const items = await install.read((db) => requireNamed(db, name, 'sound or cue'));
  const hashes = items.flatMap((item) => (item.kind === 'sound' ? item.hash : []));
  await install.analyse({}, hashes);
  return install.read((db) => items.flatMap(({ id }) => detailsOf(db, id, level) ?? []));
}

function jsonOf(details: Details): object {
  const uses = details.uses.map(({ quote: _, ...use }) => use);
  return { ...details, ...('analysis' in details && details.analysis), uses };
}

function playerSections({ uses, calls, unreferenced }: Details, doubt: string): Section[] {
  const scripts = table(calls.map(({ file, line, quote }) => [`${file}:${line}`, quote]));
  return [
    ['played by', unreferenced ? [`nothing: ${UNREFERENCED.toLowerCase()}`, doubt] : []],
    ...byFamily(uses).map(([family, members]): Section => [
      family.toLowerCase(),
      family === 'Scripts' ? scripts : table(members.map(({ label, levels }) => [label, levelList(levels)])),
    ]),
  ];
}

function linesOf(details: Details, overview: OpenInstall['overview']): string[] {
  const { levels } = overview;
  const sections: Section[] = [
    ...playerSections(details, unreferencedDoubt(overview)),
    ['category', [details.category]],
    ['text', details.text ? [details.text] : []],
    ...(details.kind === 'sound' ? soundSections(details, levels) : cueSections(details)),
    ['used by', details.usedBy.map(labelOf)],
    ['notes', details.notes],
  ];
  const rows = sections.flatMap(([label, lines]) => lines.map((line, i) => [i === 0 ? label : '', line]));
  return [`${labelOf(details)} (${details.kind})`, ...table(rows, '  ')];
}

function soundSections(sound: SoundDetails, levels: Level[]): Section[] {
  const { frames, rate, size, analysis } = sound;
  const copies = sound.copies.map(({ level, file, instance, platform }) => {
    const known = levels.find((one) => one.level === level);
    const title = [known?.chapter, known?.title].filter(Boolean).join(' · ');
    return [levelList(level === null ? [] : [level]), title, `${file} #${instance}`, platform];
  });
  return [
    ['format', [`${formatText(sound, ' ')}, ${byteSize(size)}`]],
    ['length', [`${duration(frames / rate)}, ${count(frames, 'frame')}`]],
    ['loudness', analysis ? [`peak ${analysis.peak} dBFS, RMS ${analysis.loudness} dBFS`] : []],
    ['audio', [sound.hash]],
    ['copies', table(copies)],
    ['variants', sound.variants.map((variant) => `other audio in ${levelList(variant.levels)}`)],
    ['same audio', sound.aliases],
    ['groups', sound.groups.map(labelOf)],
  ];
}

function cueSections(cue: CueDetails): Section[] {
  const own = cue.fields.kind === 'group' ? { ...cue.fields, permutations: [] } : cue.fields;
  const isLink = (field: string): boolean => field === 'group' || cue.parts.some(({ part }) => part === field);
  const fields = [...flatFields(own)].filter(([field, value]) => value !== '' && !isLink(field));
  const permutations = cue.permutations.map(({ sound, odds, weight, volume, pitch, link }) => {
    return [
      sound,
      link ? `${(odds * 100).toFixed(1)}%` : 'missing',
      `weight ${weight}`,
      `volume ${span(volume)}`,
      `pitch ${span(pitch)}`,
    ];
  });
  return [
    ['stored in', [`${cue.files.join(', ')} (version ${cue.fields.version})`]],
    ['whole in', [levelList(cue.playableIn)]],
    ['fields', table(fields.map(([field, value]) => [field, fieldText(value)]))],
    [
      'plays',
      table([
        ...permutations,
        ...cue.parts.map(({ part, name, link }) => [part, link ? labelOf(link) : `${name} (missing)`]),
      ]),
    ],
    ['script line', cue.scriptLine ? [cue.scriptLine] : []],
  ];
}
