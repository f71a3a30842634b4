import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import type { Field, Term } from '../../../shared/query/parse.ts';
import { matcher } from '../../../shared/query/pattern.ts';
import { fold, withoutAif } from '../../../shared/text.ts';
import { entryKey, FAVOURITES, type Collections } from '../user/collections.ts';
import type { Catalog } from './catalog.ts';
import type { Item, Lost, Sound } from './items.ts';

export type Found = Item | Lost;
export type Test = (item: Found) => boolean;

export interface Scope {
  catalog: Catalog;
  collections: Collections;
}

/** Gives no test for a value that is still being typed, or that the field can't have. */
type Filter = (term: Term, scope: Scope) => Test | null;

export const KINDS = ['sound', 'group', 'ambient', 'impulse'];

export const STATES: Record<string, (item: Item, catalog: Catalog) => boolean> = {
  variant: (item, catalog) => catalog.namesakes(item).length > 1,
  alias: (item, catalog) => item.kind === 'sound' && catalog.sameAudio(item).length > 1,
  repeated: (item) => item.kind === 'sound' && item.hash !== null && item.copies.length > 1,
  dialogue: (item, catalog) => catalog.dialogue.lineOf(item) !== null,
  unused: (item, catalog) => item.kind === 'sound' && catalog.links.usersOf(item).length === 0,
};

const FILTERS: Record<Field, Filter> = {
  name(term) {
    const matches = matcher(term, true);
    const typed = fold(term.value);
    return ({ kind, folded }) => {
      // Added only where it was typed, or a wildcard would match the extension's letters.
      const extension = kind === 'sound' || kind === 'lost' ? '.aif' : EXTENSIONS[kind];
      return (
        matches(folded) || matches(withoutAif(folded)) || (typed.endsWith(extension) && matches(folded + extension))
      );
    };
  },
  text(term, { catalog }) {
    const matches = matcher(term);
    return present((item) => {
      const line = catalog.dialogue.lineOf(item);
      return line !== null && matches(line.folded);
    });
  },
  kind({ value }) {
    const kinds = KINDS.filter((kind) => `${kind}s`.startsWith(fold(value)));
    return kinds.length > 0 ? ({ kind }) => kinds.includes(kind === 'lost' ? 'sound' : kind) : null;
  },
  level: (term, { catalog }) => numeric(term, (fits) => present((item) => levelsOf(item, catalog).some(fits))),
  only: (term) => numeric(term, (fits) => ofSounds(({ levels }) => levels.length === 1 && fits(levels[0]))),
  'not-in': (term, { catalog }) =>
    numeric(term, (fits) => ofSounds(({ name }) => !catalog.named(name).some(({ levels }) => levels.some(fits)))),
  differs({ value }, { catalog }) {
    if (!/^\d+,\d+$/.test(value)) return null;
    const pair = value.split(',').map(Number);
    return ofSounds(
      ({ name, levels }) =>
        levels.includes(pair[0]) !== levels.includes(pair[1]) &&
        pair.every((level) => catalog.named(name).some((namesake) => namesake.levels.includes(level))),
    );
  },
  channels(term) {
    const value = term.value.replace(/^mono$/i, '1').replace(/^stereo$/i, '2');
    return numeric({ ...term, value }, (fits) => ofSounds(({ audio }) => fits(audio.channels)));
  },
  rate: (term) => numeric(term, (fits) => ofSounds(({ audio }) => fits(audio.rate))),
  length(term) {
    // A bare length matches whatever rounds to it, as the list shows lengths rounded.
    const decimals = /^\d*\.?(\d{0,9})$/.exec(term.value)?.[1].length;
    const shown = (seconds: number): number => (decimals === undefined ? seconds : Number(seconds.toFixed(decimals)));
    return numeric(term, (fits) => ofSounds(({ audio }) => fits(shown(audio.frames / audio.rate))));
  },
  codec: ({ value }) => ofSounds(({ audio }) => audio.codec.startsWith(fold(value))),
  group(term, { catalog: { links } }) {
    const matches = matcher({ ...term, value: term.value.replace(/\.grp$/i, '') }, true);
    return present((item) =>
      (item.kind === 'sound' ? links.usersOf(item) : links.groupsOf(item)).some(({ folded }) => matches(folded)),
    );
  },
  file(term) {
    const matches = matcher(term);
    return present((item) =>
      (item.kind === 'sound' ? item.copies.map(({ source }) => source.file) : item.files).map(fold).some(matches),
    );
  },
  collection: membership,
  is(term, scope) {
    if (isFavourite(term)) return membership(term, scope);
    const state = Object.keys(STATES).find((name) => `${name}s`.startsWith(fold(term.value)));
    return state ? present((item) => STATES[state](item, scope.catalog)) : null;
  },
};

export function testOf(term: Term, scope: Scope): Test | null {
  const test = term.field ? FILTERS[term.field](term, scope) : word(term, scope);
  return test && term.negated ? (item) => !test(item) : test;
}

/** The names of the collections that a term picks. */
export function collectionsOf(term: Term, { collections }: Scope): string[] {
  if (isFavourite(term)) return [FAVOURITES];
  const matches = matcher(term, true);
  return term.field === 'collection' ? [...collections.keys()].filter((name) => name && matches(fold(name))) : [];
}

/** The levels that hold a sound, or in which a cue can be heard whole. */
export function levelsOf(item: Item, catalog: Catalog): number[] {
  return item.kind === 'sound' ? item.levels : catalog.links.playableIn(item);
}

function word(term: Term, scope: Scope): Test {
  const matches = matcher(term);
  const inText = FILTERS.text(term, scope);
  return (item) => matches(item.folded) || inText?.(item) === true;
}

function isFavourite({ field, value }: Term): boolean {
  return field === 'is' && ['favourites', 'favorites'].some((spelling) => spelling.startsWith(fold(value)));
}

function membership(term: Term, scope: Scope): Test {
  const picked = collectionsOf(term, scope).flatMap((name) => scope.collections.get(name) ?? []);
  return (item) => 'hash' in item && picked.some((entries) => entries.has(entryKey(item)));
}

function present(test: (item: Item) => boolean): Test {
  return (item) => item.kind !== 'lost' && test(item);
}

function ofSounds(test: (sound: Sound) => boolean): Test {
  return (item) => item.kind === 'sound' && test(item);
}

const NUMBER = String.raw`(\d+\.?\d*?|\.\d+)`;
const COMPARISON = new RegExp(String.raw`^(?:([<>]?=?)${NUMBER}|${NUMBER}\.\.${NUMBER}?)$`);

function numeric({ value }: Term, build: (fits: (amount: number) => boolean) => Test): Test | null {
  const match = COMPARISON.exec(value);
  if (!match) return null;
  const [, operator, number, from, to = Infinity] = match;
  if (from) return build((amount) => amount >= Number(from) && amount <= Number(to));
  const bound = Number(number);
  const [above, below, equal] = [operator[0] === '>', operator[0] === '<', !/^[<>]$/.test(operator)];
  return build((amount) => (above && amount > bound) || (below && amount < bound) || (equal && amount === bound));
}
