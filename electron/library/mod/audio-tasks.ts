/** What the workers do for a mod. Each step is cached, so a rebuild decodes and encodes only what has changed. */
import { createHash } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { analyse } from '../../../shared/audio/analysis.ts';
import { encodeAdpcm, encodedAdpcmFormat } from '../../../shared/audio/encode/adpcm.ts';
import { encodeIma4 } from '../../../shared/audio/encode/ima4.ts';
import { forGame, type GameReady, type Recipe } from '../../../shared/audio/for-game.ts';
import { decibels, framesOf, type Pcm } from '../../../shared/audio/pcm.ts';
import { plainFormat } from '../../../shared/formats/wave-format.ts';
import { oniFile } from '../../../shared/formats/write/oni-file.ts';
import { soundResource } from '../../../shared/formats/write/sndd.ts';
import { readAudioFile } from '../audio-files/read.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';
import type { PackagePlatform } from './package-files.ts';
import { cached, entryName, writeEntry } from './cache.ts';

export interface ProjectFile {
  path: string;
  recipe: Recipe;
  /** The folder of the project's cache. */
  cache: string;
}

/** A file's audio as it would enter the game. */
export interface Prepared {
  hash: string;
  channels: number;
  frames: number;
  clipped: number;
  peak: number;
  loudness: number;
  originalLoudness: number | null;
}

export interface Survey {
  /** The name of its entry in the cache. */
  entry: string;
  /** Its samples are still those of one of the originals. */
  unchanged: boolean;
  /** Null where neither the file nor a gain changes anything. */
  prepared: Prepared | null;
}

const PLATFORMS = {
  windows: { layout: 'retail', encode: encodeAdpcm, format: encodedAdpcmFormat },
  mac: { layout: 'short', encode: encodeIma4, format: (pcm: Pcm) => plainFormat('ima4', pcm) },
} as const;

export interface FileToSurvey extends ProjectFile {
  originals: AudioRef[];
}

export function surveyFile({ path, recipe, cache, originals }: FileToSurvey): Promise<Survey> {
  // Unlike the modification time, the change time can't be kept by a program that saves over the file.
  const { size, mtimeMs, ctimeMs, ino } = statSync(path);
  const entry = entryName(path, size, mtimeMs, ctimeMs, ino, recipe, ...originals.map(({ hash }) => hash));
  return cached(join(cache, entry), async () => {
    const pcm = await readAudioFile(path);
    const decoded = originals.map(decodeAudio);
    const unchanged = decoded.some((original) => hashOf(original) === hashOf(pcm));
    if (unchanged && recipe.gain === 0) return { entry, unchanged, prepared: null };
    const ready = forGame(pcm, recipe);
    const hash = hashOf(ready);
    writeEntry(join(cache, entryName(hash)), ready);
    const shape = { hash, channels: ready.channels, frames: framesOf(ready), clipped: ready.clipped };
    const levels = { peak: Number(decibels(ready.peak).toFixed(1)), loudness: loudnessOf(ready) };
    const originalLoudness = decoded.length > 0 ? loudnessOf(decoded[0]) : null;
    return { entry, unchanged, prepared: { ...shape, ...levels, originalLoudness } };
  });
}

export interface SoundToWrite extends ProjectFile {
  name: string;
  hash: string;
  platform: PackagePlatform;
  to: string;
}

export async function writeModSound({ path, recipe, cache, name, hash, platform, to }: SoundToWrite): Promise<void> {
  const { layout, encode, format } = PLATFORMS[platform];
  async function prepareAgain(): Promise<GameReady> {
    const ready = forGame(await readAudioFile(path), recipe);
    if (hashOf(ready) !== hash) throw new Error(`${basename(path)} was saved again during the build`);
    return ready;
  }
  const encoded = await cached(join(cache, entryName(hash, platform)), async () => {
    const pcm = await cached(join(cache, entryName(hash)), prepareAgain);
    return { format: format(pcm), bytes: encode(pcm) };
  });
  writeFileSync(to, oniFile(soundResource(name, encoded.format, encoded.bytes, layout)), { flag: 'wx' });
}

function hashOf({ rate, channels, samples }: Pcm): string {
  return createHash('sha256').update(`${rate} ${channels};`).update(samples).digest('hex');
}

function loudnessOf({ samples }: Pcm): number {
  return analyse([samples], samples.length).loudness;
}
