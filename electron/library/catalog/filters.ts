import { CODEC_NAMES } from '../../../shared/audio/format.ts';
import { EXTENSIONS, type CueKind } from '../../../shared/formats/cues.ts';
import type { LostRow } from '../../../shared/model.ts';
import type { Field, Term } from '../../../shared/query/parse.ts';
import { matcher } from '../../../shared/query/pattern.ts';
import { fold, withoutAif } from '../../../shared/text.ts';
import { entryKey, FAVOURITES, type Collections } from '../user/collections.ts';
import type { Card, Keys, SoundCard } from './cards.ts';

/** An entry of a collection whose sound the install doesn't have. */
export type Lost = LostRow & { keys: Keys };
export type Found = Card | Lost;
export type Test = (card: Found) => boolean;

/** Gives no test for a value that is still being typed, or that the field can't have. */
type Filter = (term: Term, collections: Collections) => Test | null;

const KINDS = ['sound', 'group', 'ambient', 'impulse'];

export const STATES: Record<string, Test> = {
  variant: (card) => card.kind !== 'lost' && card.variant,
  alias: ofSounds(({ aliases }) => aliases.length > 0),
  repeated: ofSounds(({ hash, copies }) => hash !== null && copies > 1),
  dialogue: ({ keys }) => keys.text !== null,
  unused: ofSounds(({ keys }) => keys.groups.length === 0),
};

const FILTERS: Record<Field, Filter> = {
  name(term) {
    const matches = matcher(term, true);
    const typed = fold(term.value);
    return ({ kind, keys: { name } }) => {
      // Added only where it was typed, or a wildcard would match the extension's letters.
      const extension = kind === 'sound' || kind === 'lost' ? '.aif' : EXTENSIONS[kind];
      return matches(name) || matches(withoutAif(name)) || (typed.endsWith(extension) && matches(name + extension));
    };
  },
  text(term) {
    const matches = matcher(term);
    return ({ keys }) => keys.text !== null && matches(keys.text);
  },
  kind({ value }) {
    const kinds = KINDS.filter((kind) => `${kind}s`.startsWith(fold(value)));
    return kinds.length > 0 ? ({ kind }) => kinds.includes(kind === 'lost' ? 'sound' : kind) : null;
  },
  level: (term) =>
    numeric(
      term,
      (fits) =>
        ({ keys }) =>
          keys.levels.some(fits),
    ),
  only: (term) => numeric(term, (fits) => ofSounds(({ levels }) => levels.length === 1 && fits(levels[0]))),
  'not-in': (term) =>
    numeric(term, (fits) => ofSounds(({ keys }) => !keys.levels.some(fits) && !keys.otherLevels.some(fits))),
  differs({ value }) {
    if (!/^\d+,\d+$/.test(value)) return null;
    const [a, b] = value.split(',').map(Number);
    return ofSounds(
      ({ keys: { levels, otherLevels } }) =>
        levels.includes(a) !== levels.includes(b) && otherLevels.includes(levels.includes(a) ? b : a),
    );
  },
  channels(term) {
    const value = term.value.replace(/^mono$/i, '1').replace(/^stereo$/i, '2');
    return numeric({ ...term, value }, (fits) => ofSounds(({ channels }) => fits(channels)));
  },
  rate: (term) => numeric(term, (fits) => ofSounds(({ rate }) => fits(rate))),
  length(term) {
    // A bare length matches whatever rounds to it, as the list shows lengths rounded.
    const decimals = /^\d*\.?(\d{0,9})$/.exec(term.value)?.[1].length;
    const shown = (seconds: number): number => (decimals === undefined ? seconds : Number(seconds.toFixed(decimals)));
    return numeric(term, (fits) => ofSounds(({ frames, rate }) => fits(shown(frames / rate))));
  },
  codec({ value }) {
    const codecs = Object.keys(CODEC_NAMES).filter((codec) => codec.startsWith(fold(value)));
    return codecs.length > 0 ? ofSounds(({ codec }) => codecs.includes(codec)) : null;
  },
  group(term) {
    const matches = matcher({ ...term, value: term.value.replace(/\.grp$/i, '') }, true);
    return ({ keys }) => keys.groups.some(matches);
  },
  file(term) {
    const matches = matcher(term);
    return ({ keys }) => keys.files.some((file) => matches(fold(file)));
  },
  collection: membership,
  is(term, collections) {
    if (isFavourite(term)) return membership(term, collections);
    return Object.entries(STATES).find(([name]) => `${name}s`.startsWith(fold(term.value)))?.[1] ?? null;
  },
};

export function testOf(term: Term, collections: Collections): Test | null {
  const test = !term.value ? null : term.field ? FILTERS[term.field](term, collections) : word(term);
  return test && term.negated ? (card) => !test(card) : test;
}

/** The names of the collections that a term picks. */
export function collectionsOf(term: Term, collections: Collections): string[] {
  if (isFavourite(term)) return [FAVOURITES];
  const matches = matcher(term, true);
  return term.field === 'collection' ? [...collections.keys()].filter((name) => name && matches(fold(name))) : [];
}

function word(term: Term): Test {
  const matches = matcher(term);
  // Cues are often known by their files' names.
  const typesExtension = /\.(grp|amb|imp)$/i.test(term.value);
  return ({ kind, keys }) =>
    matches(typesExtension && kind in EXTENSIONS ? keys.name + EXTENSIONS[kind as CueKind] : keys.name) ||
    (keys.text !== null && matches(keys.text));
}

function isFavourite({ field, value }: Term): boolean {
  return (
    field === 'is' && value !== '' && ['favourites', 'favorites'].some((spelling) => spelling.startsWith(fold(value)))
  );
}

function membership(term: Term, collections: Collections): Test {
  const picked = collectionsOf(term, collections).flatMap((name) => collections.get(name) ?? []);
  return (card) => 'hash' in card && picked.some((entries) => entries.has(entryKey(card)));
}

function ofSounds(test: (sound: SoundCard) => boolean): Test {
  return (card) => card.kind === 'sound' && test(card);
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
