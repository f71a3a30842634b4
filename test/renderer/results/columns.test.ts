import { expect, test } from 'vitest';
import { fitColumns, gridOf, SOUND_COLUMNS } from '../../../renderer/results/columns.ts';

const namesAt = (room, widths = {}, wanted = SOUND_COLUMNS) =>
  fitColumns(wanted, room, 4, widths).map(({ name }) => name);

test('the columns that matter least go first, and the name always stays', () => {
  expect(namesAt(2000)).toEqual(['name', 'waveform', 'length', 'format', 'loudness', 'levels', 'text']);
  expect(namesAt(420)).toEqual(['name', 'waveform', 'length', 'levels']);
  expect(namesAt(10)).toEqual(['name']);
});

test('a column that is asked for first is shown once, in its usual place', () => {
  expect(namesAt(420, {}, ['name', 'text', ...SOUND_COLUMNS])).toEqual(['name', 'length', 'text']);
});

test('widening a column pushes no other out, and narrowing one makes room', () => {
  expect(namesAt(420, { name: 400 })).toEqual(namesAt(420));
  expect(namesAt(420, { name: 60 })).toContain('text');
});

test('growing columns share what is left over, and a resized one stops growing', () => {
  expect(gridOf(fitColumns(['name', 'text'], 152 + 140 + 80, 4, {}))).toBe('minmax(0, 182fr) minmax(0, 190fr)');
  expect(gridOf(fitColumns(['name', 'text'], 900, 4, { name: 200 }))).toMatch(
    /^minmax\(0, 200px\) minmax\(0, \d+fr\)$/,
  );
});

test('the strip of levels widens with their number, up to a limit', () => {
  const widthFor = (levels) => fitColumns(['levels'], 900, levels, {})[0].width;
  expect(widthFor(15)).toBeGreaterThan(widthFor(4));
  expect(widthFor(500)).toBe(widthFor(20));
});
