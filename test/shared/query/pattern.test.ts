import { expect, test } from 'vitest';
import { parseQuery } from '../../../shared/query/parse.ts';
import { marker, matcher } from '../../../shared/query/pattern.ts';

const matches = (query, text, whole) => matcher(parseQuery(query)[0][0], whole)(text);

test.each([
  ['D*N', 'door_open', true, true],
  ['o*o*o', 'door_open', true, false],
  ['d??r', 'door', true, true],
  ['d?r', 'door', false, false],
  ['*or', 'or_door', true, true],
  ['ab*ba', 'aba', false, false],
  ['"d*"', 'door', false, false],
  ['(a.*', '(a.b', true, true],
  ['a.*', 'ab', false, false],
])('%s in %s', (query, text, within, whole) => {
  expect([matches(query, text, false), matches(query, text, true)]).toEqual([within, whole]);
});

test('many stars do not backtrack', () => {
  expect(matches(`${'a*'.repeat(200)}b`, 'a'.repeat(1000))).toBe(false);
});

test('marks fall on what was asked for, across case and runs of spaces', () => {
  const split = marker(parseQuery('"alpha: the" lock* -side name:door'), 'text');
  expect(split('Alpha:  The side door is locked.')).toEqual(['', 'Alpha:  The', ' side door is ', 'lock', 'ed.']);
  expect(marker(parseQuery('*'), 'text')('Hello')).toEqual(['Hello']);
});
