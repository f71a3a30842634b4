import type { Database } from 'better-sqlite3';
import type { Codec } from '../../../shared/audio/format.ts';
import type { AudioRef } from '../install/audio.ts';
import { all } from './statements.ts';

/** The columns of a copy that `audioFrom` takes, and the tables that have them. */
export const AUDIO_COLUMNS = `
  audio_path, offset, audios.hash, audios.codec, audios.channels, audios.rate, block_size, coefficients, audios.size`;
export const COPY_TABLES = 'copies JOIN published ON published.id = source JOIN audios ON audios.hash = copies.hash';

export interface AudioColumns {
  audio_path: string;
  offset: number;
  hash: string;
  codec: Codec;
  channels: number;
  rate: number;
  block_size: number;
  coefficients: string | null;
  size: number;
}

export function audioFrom(row: AudioColumns): AudioRef {
  const { audio_path: path, offset, size, hash, codec, channels, rate, block_size: blockSize } = row;
  const coefficients = row.coefficients === null ? null : JSON.parse(row.coefficients);
  return { path, offset, size, hash, format: { codec, channels, rate, blockSize, coefficients } };
}

/** The first copy of each audio, in the order asked for. */
export function audiosWithHashes(db: Database, hashes: string[]): AudioRef[] {
  const select = `
    SELECT ${AUDIO_COLUMNS}, min(published.place)
    FROM json_each(?) wanted CROSS JOIN items ON items.hash = wanted.value CROSS JOIN ${COPY_TABLES}
    WHERE item = items.id GROUP BY wanted.key`;
  return all<AudioColumns>(db, select, JSON.stringify(hashes)).map(audioFrom);
}
