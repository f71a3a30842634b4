import fs from 'node:fs';
import { causeOf } from '../errors.ts';
import { retryIfBusy } from './busy.ts';
import { exclusively } from './hidden-files.ts';
import { listedFiles, mergeManifest, type ManifestRow } from './merge-manifest.ts';
import { writeText, type Written } from './writer.ts';

export interface ManifestJob {
  path: string;
  columns: string[];
  rows: ManifestRow[];
}

/** The `pathKey` of each file that the manifest at `path` lists. */
export function readManifest(path: string): string[] {
  return withText(path, listedFiles);
}

/** Exports take turns here, so that neither loses the other's rows. */
export function writeManifest({ path, columns, rows }: ManifestJob): Written {
  return exclusively(path, () => {
    const text = withText(path, (before) => mergeManifest(before, columns, rows));
    return writeText({ path, overwrite: true, text });
  });
}

function withText<T>(path: string, use: (text: string) => T): T {
  try {
    const bytes = fs.existsSync(path) ? retryIfBusy(() => fs.readFileSync(path)) : undefined;
    return use(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`it can't be added to (${causeOf(error)}). Save it as CSV in UTF-8, or move it away`, {
      cause: error,
    });
  }
}
