import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import release from '../../../package.json' with { type: 'json' };

/** Unused entries are kept this long, so that an undo needn't encode again. */
const KEPT_UNUSED_MS = 60 * 60 * 1000;

/** Another release may prepare or encode differently, so it has entries of its own. */
export function entryName(...key: unknown[]): string {
  return hash('sha256', JSON.stringify([release.version, key])).slice(0, 32);
}

/** The value that is stored at `path`, or else a new one. A cache that is damaged or can't be written only costs time. */
export async function cached<Value>(path: string, make: () => Value | Promise<Value>): Promise<Value> {
  const stored = readEntry(path);
  if (stored) return deserialize(stored);
  const value = await make();
  writeEntry(path, value);
  return value;
}

export function writeEntry(path: string, value: unknown): void {
  const bytes = serialize(value);
  const part = `${path}.${randomUUID()}`;
  try {
    fs.writeFileSync(part, new Uint32Array([crc32(bytes)]));
    fs.appendFileSync(part, bytes);
    fs.renameSync(part, path);
  } catch {
    // `pruneCache` removes what is left.
  }
}

/** Removes the entries that a project no longer needs. */
export async function pruneCache(folder: string, needed: Set<string>): Promise<void> {
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    if (needed.has(name)) continue;
    const stats = await fs.promises.stat(join(folder, name)).catch(() => null);
    if (stats && Date.now() - stats.mtimeMs > KEPT_UNUSED_MS) await fs.promises.rm(join(folder, name)).catch(() => {});
  }
}

function readEntry(path: string): Buffer | null {
  try {
    const bytes = fs.readFileSync(path);
    return bytes.readUInt32LE() === crc32(bytes.subarray(4)) ? bytes.subarray(4) : null;
  } catch {
    return null;
  }
}
