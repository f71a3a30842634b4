import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeManifest } from '../../../electron/library/export/merge-manifest.ts';
import { readManifest, writeManifest } from '../../../electron/library/export/write-manifest.ts';
import { put, tempFolder } from '../../helpers.ts';

const COLUMNS = ['file', 'subtitle', 'rate'];
const row = (file, subtitle, rate = 22050, fresh = true) => ({ cells: { file, subtitle, rate }, fresh });
const merge = (before, ...rows) => mergeManifest(before, COLUMNS, rows);
const linesOf = (text) =>
  text
    .slice(1, -2)
    .replace(/\bc[0-9a-f]{5,8}\b/g, '#')
    .split('\r\n');

test('a second export adds its rows, and a repeated one changes nothing', () => {
  const both = merge(merge('', row('b.wav', 'B')), row('-a.wav', '=A'));
  expect(linesOf(both)).toEqual(['file,subtitle,rate,check', 'b.wav,B,22050,#', "'-a.wav,'=A,22050,#"]);
  expect(merge(both, row('-a.wav', '=A'), row('B.wav', 'B'))).toBe(both);
});

test('a row follows its file, except for text that the user has changed', () => {
  const edited = merge('', row('a.wav', 'A'), row('b.wav', 'B')).replace(',B,', ',Mine,');
  const again = merge(edited, row('a.wav', 'New', 48000), row('b.wav', 'New', 48000));
  expect(linesOf(again).slice(1)).toEqual(['a.wav,New,48000,#', 'b.wav,Mine,48000,#']);
  expect(merge(again, row('b.wav', 'Newer', 1, false))).toBe(again);
});

test("a spreadsheet's semicolons, order, columns, rows and formulas all stay", () => {
  const saved = 'notes;file;rate;subtitle\n=1+1;a.wav;22050;Hi, you\ntotal;;=SUM(C2:C3);;spare\n';
  expect(linesOf(merge(saved, row('a.wav', 'A'), row('b.wav', 'B')))).toEqual([
    'notes;file;rate;subtitle',
    '=1+1;a.wav;22050;Hi, you',
    'total;;=SUM(C2:C3);;spare',
    ';b.wav;22050;B',
  ]);
});

test.each(['my,own\n1,2', 'file\n"open', 'file\ncaf\xe9'])('%j is no manifest to add to, and is left', (text) => {
  const path = put(join(tempFolder(), 'manifest.csv'), Buffer.from(text, 'latin1'));
  expect(() => writeManifest({ path, columns: COLUMNS, rows: [row('a.wav', 'A')] })).toThrow('move it away');
  expect(readFileSync(path, 'latin1')).toBe(text);
});

test('the listed files are read back without their escapes', () => {
  const path = join(tempFolder(), 'manifest.csv');
  expect(readManifest(path)).toEqual([]);
  writeManifest({ path, columns: COLUMNS, rows: [row('-A.wav', '')] });
  expect(readManifest(path)).toEqual(['-a.wav']);
});
