/** What goes wrong between a package's folder and the game. The rules for what the game then plays are in `check/`. */
import { basename } from 'node:path';
import type { Finding, Severity } from '../../../shared/findings.ts';
import { MOD_INFO } from '../../../shared/formats/write/mod-info.ts';
import type { Platform } from '../../../shared/model.ts';
import { losesToGame, PLATFORM_FOLDERS, PLATFORMS, type PackageFile } from './package-files.ts';
import type { ModFolder } from './project-files.ts';
import { SoundNames } from './sound-names.ts';

/** A sound's file with the platform that it is stored for, or what keeps it from being read. */
export type Inspected = PackageFile & { storedFor?: Platform; damage?: string };

type Fault = [severity: Severity, message: string, effect: string];

const PLATFORM_NAMES = { windows: 'Windows', mac: 'the Mac' };

/** `played` has the sounds that groups name once the package is loaded. */
export function packageFindings(
  { path, files }: ModFolder,
  entries: Inspected[],
  gameSounds: Iterable<string>,
  played: string[],
): Finding[] {
  const folder = basename(path);
  const names = new SoundNames([...gameSounds, ...played]);
  const playedNames = new Set(played.map((name) => name.toLowerCase()));
  const about =
    (entry?: PackageFile) =>
    (fault: Fault): Finding => {
      const [severity, message, effect] = fault;
      const file = entry ? `${folder}/${entry.file}` : folder;
      return {
        severity,
        rule: 'package',
        message,
        effect,
        kind: 'file',
        name: entry?.name ?? file,
        file,
        line: null,
        id: null,
      };
    };
  const sounds = Map.groupBy(
    entries.filter(({ tag }) => tag === 'SNDD'),
    ({ name }) => name,
  );
  return [
    ...folderFaults(folder, files).map(about()),
    ...entries.flatMap((entry) => [...fileFaults(entry).map(about(entry))]),
    ...[...sounds.values()].flatMap((copies) => [...soundFaults(copies, names, playedNames).map(about(copies[0]))]),
  ];
}

function* folderFaults(folder: string, files: string[]): Generator<Fault> {
  if (!files.some((file) => file.toLowerCase() === MOD_INFO.toLowerCase())) {
    yield ['error', `It has no ${MOD_INFO}.`, "The installer doesn't list the package."];
  }
  if (!/^\d{5}\S+$/.test(folder)) {
    yield ['warning', 'Its name is not five digits and then a name without spaces.', 'The installer may pass it over.'];
  }
}

function* fileFaults(entry: Inspected): Generator<Fault> {
  const { tag, level, platform, storedFor, damage } = entry;
  if (tag === 'SNDD' && platform === null) {
    const message = 'A sound belongs in win_only and mac_only, each in its own format, and never in common.';
    yield ['error', message, 'On one platform the installer refuses it, or the game plays noise.'];
  } else if (platform && storedFor && storedFor !== platform) {
    const message = `It is in ${PLATFORM_FOLDERS[platform]}, but not in the format of ${PLATFORM_NAMES[platform]}.`;
    yield ['error', message, 'The installer refuses it, or the game plays noise.'];
  }
  if (damage) yield ['error', `It is damaged: ${damage}.`, 'The game may play noise or nothing.'];
  if (level === null)
    yield ['error', "It is in no level's folder. Move it to level0_Final.", "The installer doesn't pack it."];
  if (losesToGame(entry)) {
    const message = `It is in level ${level}'s folder, but the installer keeps the game's own in level 0. Move it to level0_Final.`;
    yield ['error', message, "The game's own is heard instead."];
  }
}

function* soundFaults(copies: PackageFile[], names: SoundNames, played: Set<string>): Generator<Fault> {
  const [{ name, replaces }] = copies;
  const meant = names.named(name).find((other) => other !== name);
  if (!replaces && (meant || !played.has(name.toLowerCase()))) {
    const hint = meant ? ` It was probably meant to replace ${meant}.` : names.hint(name);
    yield [
      meant ? 'error' : 'warning',
      `The game has no sound ${name}.${hint}`,
      'It replaces nothing, and is not heard.',
    ];
  }
  for (const platform of PLATFORMS.filter((one) => !copies.some((copy) => (copy.platform ?? one) === one))) {
    yield [
      'warning',
      `It has no copy in ${PLATFORM_FOLDERS[platform]}.`,
      `On ${PLATFORM_NAMES[platform]} it is not heard.`,
    ];
  }
}
