import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasFacet, toggleFacet } from '../../../shared/query/edit.ts';
import { parseQuery, printQuery } from '../../../shared/query/parse.ts';

const term = (value, rest) => ({ field: null, value, literal: false, negated: false, ...rest });

test.each([
  ['a b', [[term('a')], [term('b')]]],
  ['a OR b c', [[term('a'), term('b')], [term('c')]]],
  ['a or', [[term('a')], [term('or')]]],
  ['-Level:3', [[term('3', { field: 'level', negated: true })]]],
  ['text:"a ""b"""', [[term('a "b"', { field: 'text', literal: true })]]],
  ['"-a OR name:b"', [[term('-a OR name:b', { literal: true })]]],
  ['text:“the door” x', [[term('the door', { field: 'text', literal: true })], [term('x')]]],
  ['"a “b”"', [[term('a “b”', { literal: true })]]],
  ['chime:a-b', [[term('chime:a-b')]]],
  ['-', [[term('-', { literal: true })]]],
])('%s', (text, query) => expect(parseQuery(text)).toEqual(query));

test.each([
  ['a OR', 'a'],
  ['OR a', 'a'],
  ['a -', 'a'],
  ['a ""', 'a'],
  ['"the do', '"the do"'],
])('half-typed %j reads as %j', (text, whole) => expect(parseQuery(text)).toEqual(parseQuery(whole)));

test('a field without a value is kept, so that a caller can say so', () => {
  expect(parseQuery('level:')).toEqual([[{ field: 'level', value: '', literal: false, negated: false }]]);
});

test('any text parses, and prints as the same query', async () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', ' ', ' OR ', '-', '"', '*', 'level:', ':', '\n', 'é', '“', '”'),
  });
  await fc.assert(
    fc.property(texts, (text) => {
      expect(parseQuery(printQuery(parseQuery(text)))).toEqual(parseQuery(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['door', 'level', '1', 'door level:1'],
  ['level:1 door', 'level', '2', 'level:1 OR level:2 door'],
  ['-level:1', 'level', '2', '-level:1 level:2'],
  ['is:variant', 'is', 'unused', 'is:variant is:unused'],
  ['', 'collection', 'My "best" *', 'collection:"My ""best"" *"'],
])('a facet toggles in and out of %j', (text, field, value, toggled) => {
  expect(toggleFacet(text, field, value)).toBe(toggled);
  expect([hasFacet(text, field, value), hasFacet(toggled, field, value)]).toEqual([false, true]);
  expect(toggleFacet(toggled, field, value)).toBe(text);
});
