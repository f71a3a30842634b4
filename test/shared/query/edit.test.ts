import { expect, test } from 'vitest';
import { hasFacet, kindsOf, splitPlace, toggleFacet, withCollectionRenamed } from '../../../shared/query/edit.ts';

test.each([
  ['channels:stereo', 'channels', '2'],
  ['Channels:MONO', 'channels', '1'],
  ['level:03', 'level', '3'],
  ['is:variants', 'is', 'variant'],
  ['codec:ima', 'codec', 'ima4'],
])('%s ticks its filter, and unticking takes it out', (term, field, value) => {
  expect(hasFacet(`door ${term}`, field, value)).toBe(true);
  expect(toggleFacet(`door ${term}`, field, value)).toBe('door');
});

test('another value, a negated one and a half-typed one tick nothing', () => {
  for (const query of ['channels:mono', '-channels:2', 'channels:'])
    expect(hasFacet(query, 'channels', '2')).toBe(false);
});

test('the kinds of a query are those that pass all its clauses', () => {
  expect(kindsOf('door kind:')).toEqual(['sound']);
  expect(kindsOf('kind:amb OR kind:groups')).toEqual(['group', 'ambient']);
  expect(kindsOf('-kind:sound -kind:group')).toEqual(['ambient', 'impulse']);
});

test('a query splits into its place and the search within it', () => {
  expect(splitPlace('door kind:ambient level:3')).toEqual({ place: 'kind:ambient ', search: 'door level:3' });
  expect(splitPlace('collection:"A b" is:favorite')).toEqual({ place: 'collection:"A b" is:favorite ', search: '' });
  expect(splitPlace('-is:favourite "half ')).toEqual({ place: '', search: '-is:favourite "half ' });
});

test('a renamed collection is renamed wherever a query names it', () => {
  expect(withCollectionRenamed('x -collection:doors', 'Doors', 'My gates')).toBe('x -collection:"My gates" ');
  expect(withCollectionRenamed('doors  collection:Doors2', 'Doors', 'Gates')).toBe('doors  collection:Doors2');
});
