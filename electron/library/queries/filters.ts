/** What each field of the query language means, as a condition on a row of `items`. */
import { CODEC_NAMES } from '../../../shared/audio/format.ts';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import { nameOfOniFile } from '../../../shared/formats/instance-file.ts';
import type { Field, Term } from '../../../shared/query/parse.ts';
import { fold } from '../../../shared/text.ts';
import { CATEGORIES } from '../../../shared/uses/categories.ts';
import { equals, fits, hasLevel, holds } from './conditions.ts';
import { IS_NEAR } from './near.ts';
import { allOf, anyOf, sql, type Sql } from './sql.ts';

/** Gives no condition for a value that is still being typed, or that the field can't have. */
type Filter = (term: Term, levels: number[]) => Sql | null;

const KINDS = ['sound', 'group', 'ambient', 'impulse'];
const KIND_EXTENSIONS = Object.entries({ sound: '.aif', ...EXTENSIONS });

/** The values of `is:`, apart from `favourite`. */
export const STATES: Record<string, Sql> = {
  variant: sql`variant`,
  alias: sql`alias`,
  repeated: sql`kind = 'sound' AND copies > 1`,
  dialogue: sql`text NOT NULL`,
  unused: sql`kind = 'sound' AND NOT used`,
  unreferenced: sql`NOT referenced`,
};

const FILTERS: Record<Field, Filter> = {
  name(term) {
    const withoutAif = sql`iif(folded GLOB '?*.aif', substr(folded, 1, length(folded) - 4))`;
    return anyOf([equals(sql`folded`, term), equals(withoutAif, term), ...withExtension(term, equals)]);
  },
  text: (term) => holds(sql`folded_text`, term),
  speaker: (term) => holds(sql`folded_speaker`, term),
  category: ({ value }) => oneOf(sql`category`, [...CATEGORIES], (category) => `${category}s`.startsWith(fold(value))),
  'used-by': (term) => sql`id IN (
    WITH RECURSIVE reached(id) AS (
      SELECT item FROM refs CROSS JOIN links ON ref = refs.id AND owner IS NULL
      WHERE folded_label NOT NULL AND ${holds(sql`folded_label`, term)} AND item NOT NULL
      UNION SELECT item FROM reached CROSS JOIN links ON owner = reached.id WHERE item NOT NULL)
    SELECT id FROM reached)`,
  kind: ({ value }) => oneOf(sql`kind`, KINDS, (kind) => `${kind}s`.startsWith(fold(value))),
  level: ({ value }, levels) => hasLevel(sql`heard_in`, value, levels),
  only: ({ value }, levels) => ofSounds(hasLevel(sql`levels`, value, levels), sql`length(levels) = 1`),
  'not-in'({ value }, levels) {
    const [named, heard] = [sql`name_levels`, sql`heard_in`].map((set) => hasLevel(set, value, levels));
    return ofSounds(named && heard && sql`NOT ${anyOf([named, heard])}`);
  },
  differs({ value }, levels) {
    if (!/^\d+,\d+$/.test(value)) return null;
    const [own, named] = [sql`levels`, sql`name_levels`].map((set) =>
      value.split(',').map((level) => sql`(${hasLevel(set, level, levels)} > 0)`),
    );
    return ofSounds(sql`${own[0]} != ${own[1]} AND ${named[0]} AND ${named[1]}`);
  },
  channels: ({ value }) => fits(sql`channels`, value.replace(/^mono$/i, '1').replace(/^stereo$/i, '2')),
  rate: ({ value }) => fits(sql`rate`, value),
  length({ value }) {
    // A bare length matches whatever rounds to it, as the list shows lengths rounded.
    const decimals = /^\d*\.?(\d{0,9})$/.exec(value)?.[1].length;
    return fits(
      decimals === undefined ? sql`1.0 * frames / rate` : sql`round(1.0 * frames / rate, ${decimals})`,
      value,
    );
  },
  codec: ({ value }) => oneOf(sql`codec`, Object.keys(CODEC_NAMES), (codec) => codec.startsWith(fold(value))),
  group(term) {
    const named = equals(sql`folded`, { ...term, value: term.value.replace(/\.grp$/i, '') });
    return sql`id IN (
      WITH picked AS (SELECT id FROM items WHERE kind = 'group' AND ${named})
      SELECT id FROM picked
      UNION ALL SELECT item FROM links WHERE owner IN picked
      UNION ALL SELECT owner FROM links WHERE item IN picked)`;
  },
  file: (term) => sql`id IN (
    WITH picked AS (SELECT id FROM published WHERE ${holds(sql`folded`, term)})
    SELECT item FROM copies WHERE source IN picked UNION ALL SELECT item FROM cues WHERE source IN picked)`,
  collection: membership,
  is(term) {
    if (keptIn(term)) return membership(term);
    return (
      Object.entries({ ...STATES, near: IS_NEAR }).find(([name]) => `${name}s`.startsWith(fold(term.value)))?.[1] ??
      null
    );
  },
};

/** `levels` are the install's. The condition may be null in SQL's sense, which counts as false. */
export function conditionOf(term: Term, levels: number[]): Sql | null {
  const condition = !term.value ? null : term.field ? FILTERS[term.field](term, levels) : word(term);
  return condition && term.negated ? sql`(${condition}) IS NOT TRUE` : condition;
}

/** The condition on a row of `kept` for the collections that a term picks, if it picks any. */
export function keptIn(term: Term): Sql | null {
  const { field, value } = term;
  if (value === '') return null;
  if (field === 'collection') return sql`collection != '' AND ${equals(sql`collection`, term)}`;
  const isFavourite =
    field === 'is' && ['favourites', 'favorites'].some((spelling) => spelling.startsWith(fold(value)));
  return isFavourite ? sql`collection = ''` : null;
}

function membership(term: Term): Sql {
  return sql`id IN (SELECT id FROM kept WHERE ${keptIn(term)})`;
}

function word(term: Term): Sql {
  // Sounds and cues are often known by their files' names, such as `SNDDdoor_open.aif.oni` and `01_door.level3.wav`.
  const bare = nameOfOniFile(term.value)
    .replace(/^(?:\d+_)?([^.]+)(?:\..*)?\.wav$/i, '$1')
    .replace(/^(SNDD|OSBD)(?=.)/i, '');
  const names = [...new Set([term.value, bare || term.value])].map((value) => ({ ...term, value }));
  const inName = (name: Term): Sql[] => [
    holds(sql`folded`, name),
    ...withExtension(name, holds, Object.entries(EXTENSIONS)),
  ];
  return anyOf([...names.flatMap(inName), holds(sql`folded_text`, term)]);
}

/** A kind's extension is added to its names only where it was typed, or a wildcard would match its letters. */
function withExtension(term: Term, match: typeof holds, extensions = KIND_EXTENSIONS): Sql[] {
  return extensions
    .filter(([, extension]) => fold(term.value).endsWith(extension))
    .map(([kind, extension]) => sql`kind = ${kind} AND ${match(sql`(folded || ${extension})`, term)}`);
}

function oneOf(column: Sql, values: string[], isMeant: (value: string) => boolean): Sql | null {
  const meant = values.filter(isMeant);
  return meant.length > 0 ? anyOf(meant.map((value) => sql`${column} = ${value}`)) : null;
}

function ofSounds(condition: Sql | null, ...more: Sql[]): Sql | null {
  return condition && allOf([sql`kind = 'sound'`, condition, ...more]);
}
