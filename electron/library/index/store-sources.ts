import type { Database } from 'better-sqlite3';
import { referencesOf } from '../../../shared/formats/cue-references.ts';
import { fold } from '../../../shared/text.ts';
import { audioPath } from '../install/audio.ts';
import type { CopyFact, CueFact } from '../install/facts.ts';
import { readWithHashes } from '../install/hash-source.ts';
import type { Source } from '../install/sources.ts';
import { itemId } from './item-id.ts';
import { insertAll, statement } from './statements.ts';
import { useRow } from './use-row.ts';

const SOURCE = 'INSERT INTO sources VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL)';

/** Reads and hashes the sources, and adds their rows in one transaction. Nobody sees those until they are published. */
export function storeSources(db: Database, install: string, sources: Source[]): void {
  const read = sources.map((source) => rowsOf(install, source));
  // Other workers wait for this transaction, so it does nothing but insert.
  db.transaction(() => {
    for (const { row, audios, tables } of read) {
      const source = Number(statement(db, SOURCE).run(row).lastInsertRowid);
      insertAll(db, 'audios', audios);
      for (const [table, rows] of tables)
        insertAll(
          db,
          table,
          rows.map((row) => Object.assign(row, { source })),
        );
    }
  }).immediate();
}

function rowsOf(install: string, source: Source): { row: unknown[]; audios: object[]; tables: [string, object[]][] } {
  const { file, path, level, plugin, overlay, stamp } = source;
  const facts = readWithHashes(source);
  const cues = facts.cues.map((cue) => cueRow(install, cue));
  const distinctCues = new Map(facts.cues.map((cue, i) => [cues[i].item, cue]));
  const references = [...distinctCues].flatMap(([item, { name, fields }]) =>
    referencesOf(fields).map((reference) => refRow({ kind: fields.kind, name, item }, reference)),
  );
  return {
    row: [file, fold(file), path, audioPath(source), level, plugin, Number(overlay), facts.unsettled ? null : stamp],
    audios: facts.copies.map(audioRow),
    tables: [
      ['copies', facts.copies.map((copy) => copyRow(install, copy, level))],
      ['cues', cues],
      ['refs', references],
      ['refs', facts.uses.map(useRow)],
      ['scripts', facts.scripts],
      ['folders', facts.folders],
      ['subtitles', facts.subtitles.map(({ key, text }) => ({ key, bytes: text }))],
      ['titles', facts.titles.map(({ level, title }) => ({ level, bytes: title }))],
      ['problems', facts.problems],
    ],
  };
}

function audioRow({ hash, codec, channels, rate, blockSize, coefficients, frames, size }: CopyFact): object {
  const table = coefficients && JSON.stringify(coefficients);
  return { hash, codec, channels, rate, block_size: blockSize, coefficients: table, frames, size };
}

function copyRow(install: string, copy: CopyFact, level: number | null): object {
  const { instance, hash, offset, platform, flags, tag, ticks } = copy;
  const name = copy.name ?? `unnamed_${level ?? 'file'}_${instance}`;
  const item = itemId(install, 'sound', name, hash as string);
  return { instance, item, name, named: Number(copy.name !== null), hash, offset, platform, flags, tag, ticks };
}

function cueRow(install: string, { instance, name, fields }: CueFact): { item: number; [column: string]: unknown } {
  const json = JSON.stringify(fields);
  return { instance, item: itemId(install, fields.kind, name, json), kind: fields.kind, name, fields: json };
}

function refRow(
  from: { kind: string; name: string; item: number },
  { role, line, kind, name }: { role: string; line: number | null; kind: string; name: string },
): object {
  return { from_kind: from.kind, from_name: from.name, from_item: from.item, role, line, to_kind: kind, to_name: name };
}
