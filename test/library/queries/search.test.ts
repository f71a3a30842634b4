import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { searchPage } from '../../../electron/library/library.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { toggleFacet } from '../../../shared/query/edit.ts';
import { FIELDS } from '../../../shared/query/parse.ts';
import { SYNTAX } from '../../../shared/query/syntax.ts';
import { group, sound, subtitles, tone } from '../../fixtures/index.ts';
import { SAMPLE } from '../../helpers.ts';
import { find, open, openGame } from '../open.ts';

const search = (install, query) => install.readNow(searchPage, { queries: [query] });
let sample;
beforeAll(async () => (sample = await open(SAMPLE)));
const named = (...names) => openGame({ 1: names.map((name) => sound(name)) });

test.each([
  ['OPEN door', 'door_open'],
  ['z', 'zap44'],
  ['door -close', 'door_open c01_01_01alpha'],
  ['"side door"', 'c01_01_01alpha'],
  ['"door side"', ''],
  ['"alpha: power"', 'c02_01_01Alpha'],
  ['c0?_*alpha', 'c01_01_01alpha c02_01_01Alpha'],
  ['wind OR drip', 'drip wind'],
  ['level:1 alarm OR drip', 'alarm'],
  ['name:alarm', 'alarm'],
  ['name:ALARM.aif', 'alarm'],
  ['name:alar', ''],
  ['name:step*4', 'step4'],
  ['text:door', 'c01_01_01alpha'],
  ['group:steps', 'step1 step2 step3 step4'],
  ['group:step', ''],
  ['level:19 -level:1 -level:2', 'door_close orphan'],
  ['only:19', 'door_close orphan'],
  ['level:19 not-in:2', 'mus_theme1 mus_theme2 orphan'],
  ['differs:2,19', 'door_close door_close'],
  ['differs:1,2', ''],
  ['channels:2 -level:19', 'mus_theme_in mus_theme_out'],
  ['rate:44100', 'zap44'],
  ['length:>1.2', 'c01_01_01alpha c01_01_02bravo'],
  ['length:>=1.2', 'c01_01_01alpha c01_01_02bravo wind'],
  ['length:0.15..0.3', 'orphan zap44'],
  ['length:0.12', 'drip step2'],
  ['codec:ima4', ''],
  ['file:level19 -file:level1_ door', 'door_close'],
  ['is:variant', 'door_close door_close'],
  ['is:alias', 'alarm alarm_b'],
  ['is:unused', 'orphan'],
  ['is:dialogue is:repeated', 'fry_taunt1'],
  ['is:favourite', ''],
  ['kind:ambient mus', 'mus_lost mus_theme'],
  ['kind:impulse group:mus_theme_out', 'stereo_hit'],
  ['kind:ambient level:19', 'fry_taunt'],
  ['kind:group OR kind:sound wind', 'wind wind'],
  ['kind:group name:*ip*', 'drip'],
  ['kind:group name:w*f', ''],
  ['kind:group OR kind:impulse name:steps.imp', 'steps'],
  ['drip length:> is:nonsense', 'drip'],
])('%s', (query, names) => {
  expect(find(sample, query).join(' ').replaceAll('.aif', '')).toBe(names);
});

test('punctuation is text, and case is ignored beyond ASCII', async () => {
  const names = ['100%', 'a_b', 'axb', "it's", 'a\\b', 'a*b', '-a', 'ÉCHO', 'OR'];
  const install = await named(...names);
  const queries = { '%': 0, _: 1, "'": 3, '\\': 4, '"*"': 5, '"-a"': 6, écho: 7, 'e\u0301c': 7, '"OR"': 8 };
  for (const [query, i] of Object.entries(queries)) expect(find(install, query), query).toEqual([names[i]]);
  expect(find(install, "'; DROP TABLE copies; --")).toEqual([]);
  expect(find(install, 'name:axb.aif')).toEqual(['axb']);
});

test('exact names come first, then prefixes, each in natural order', async () => {
  const install = await named('a_hit.aif', 'hit10.aif', 'Hit2.aif', 'hit-1.aif', 'hit.aif');
  expect(find(install, 'hit')).toEqual(['hit.aif', 'hit-1.aif', 'Hit2.aif', 'hit10.aif', 'a_hit.aif']);
});

test('no half-typed query fails, and every example is understood', async () => {
  const unit = fc.constantFrom(
    ...FIELDS.map((field) => ` ${field}:`),
    ...' "-*?\\([.>=1,a\ud800',
    ' OR ',
    'constructor',
  );
  const property = fc.property(fc.string({ unit }), (text) => {
    search(sample, text);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(SYNTAX.flatMap(([example]) => search(sample, example).ignored)).toEqual([]);
  expect(search(sample, 'level:x').ignored).toEqual(['level:x']);
  expect(search(sample, 'a '.repeat(LIMITS.queryLength / 2)).ids).toEqual(search(sample, 'a').ids);
  expect(() => search(sample, 'a'.repeat(LIMITS.queryLength + 1))).toThrow('longer than');
});

test.each(['', 'door', 'is:repeated -mus'])('beside %j, a facet counts what choosing it finds', (text) => {
  const facets = search(sample, text).facets;
  expect(facets.length).toBeGreaterThan(15);
  for (const { field, value, count } of facets.filter(({ value }) => !text.includes(value))) {
    expect(find(sample, toggleFacet(text, field, value)).length, `${field}:${value}`).toBe(count);
  }
});

test('a chosen facet does not narrow its siblings', () => {
  const facets = search(sample, 'level:1').facets;
  expect(facets).toContainEqual({ field: 'level', value: '2', count: 7 });
  expect(facets).toContainEqual({ field: 'channels', value: '1', count: 5 });
});

test('every column sorts, with empty values last either way', async () => {
  const a = sound('a', { samples: tone(440, { seconds: 0.3, level: 0.1 }), rate: 44100 });
  const b = sound('b', { samples: tone(440, { seconds: 0.1, level: 0.9 }), channels: 2 });
  const c = sound('c', { samples: tone(440, { seconds: 0.2 }), rate: 8000 });
  const cues = [group('x', { permutations: ['b', 'c'] }), group('y', { permutations: ['a'] })];
  const install = await openGame({ 0: [subtitles({ b: 'Z', c: 'y' }), ...cues], 2: [b, c], 10: [a, c] });
  await install.analyse();
  const order = (column, descending, query = '') => find(install, query, { column, descending }).join('');
  const orders = {
    name: 'abc',
    length: 'bac',
    format: 'cab',
    loudness: 'acb',
    levels: 'bca',
    text: 'cba',
    repeats: 'abc',
  };
  for (const [column, names] of Object.entries(orders)) expect(order(column, false), column).toBe(names);
  expect([order('name', true), order('text', true), order('repeats', true)]).toEqual(['cba', 'bca', 'cab']);
  expect([order('plays', false, 'kind:group'), order('sounds', false, 'kind:group')]).toEqual(['yx', 'yx']);
});
