import { hash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { noise, sound, tone, writeLevel } from '../fixtures/index.ts';
import { expect, INSTALLS } from './app.ts';

export function copyOf(from, to) {
  cpSync(from, to, { recursive: true });
  return to;
}

/** Every file under the folder, hidden ones too. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();

/** Reads a WAV file with no help from the product. */
export function readWav(path) {
  const bytes = readFileSync(path);
  expect(bytes.readUInt32LE(4), `${path} is whole`).toBe(bytes.length - 8);
  const chunks = {};
  for (let at = 12, size; at < bytes.length; at += 8 + size + (size % 2)) {
    size = bytes.readUInt32LE(at + 4);
    chunks[bytes.toString('latin1', at, at + 4)] = bytes.subarray(at + 8, at + 8 + size);
  }
  const { 'fmt ': format, data } = chunks;
  return {
    chunks,
    tag: format.readUInt16LE(0),
    channels: format.readUInt16LE(2),
    rate: format.readUInt32LE(4),
    samples: new Int16Array(Uint8Array.from(data).buffer, 0, data.length >> 1),
    sha256: hash('sha256', data),
  };
}

/** Each copy of a ready-made install, as SoX or FFmpeg decodes it. */
export const expected = (edition) => JSON.parse(readFileSync(join(INSTALLS, `expected/${edition}.json`), 'utf8'));

export const expectedSha = (name) => expected('retail').find((copy) => copy.name === `${name}.aif`).pcmSha256;

/** A sound that is stored without loss, so that a test knows its samples. */
export const lossless = (name, samples, options = {}) => sound(`${name}.aif`, { samples, codec: 'pcm16', ...options });

export const beep = (name, hertz = 440, seconds = 0.25) => lossless(name, tone(hertz, { seconds }));

/** Writes a game with these instances in each level, and returns its folder. */
export function writeGame(folder, levels) {
  for (const [level, instances] of Object.entries(levels))
    writeLevel(join(folder, 'GameDataFolder'), `level${level}_Final`, instances);
  return folder;
}

/** Ten times as many sounds as the CD has, `s0` to `s23999`, all tiny and all different. */
export function writeHugeGame(folder) {
  const level = (first) =>
    Array.from({ length: 3000 }, (_, i) => lossless(`s${first + i}`, noise(first + i + 1, { frames: 64 })));
  return writeGame(folder, { ...Array.from({ length: 8 }, (_, i) => level(i * 3000)) });
}

/** Opens the export dialog and points it at a folder. */
export async function beginExport(app, folder) {
  await app.press('ControlOrMeta+e');
  await app.answerDialogs(folder);
  await app.button('Change…').click();
  await expect(app.dialog).toContainText(folder);
}

/** Exports, and returns the summary after closing it. */
export async function finishExport(app) {
  await app.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(app.button('Done')).toBeFocused();
  const summary = await app.dialog.innerText();
  await app.button('Done').click();
  return summary;
}
