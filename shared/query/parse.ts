export const FIELDS = [
  'name',
  'text',
  'speaker',
  'used-by',
  'category',
  'kind',
  'level',
  'only',
  'not-in',
  'differs',
  'channels',
  'rate',
  'length',
  'codec',
  'group',
  'file',
  'collection',
  'is',
] as const;
export type Field = (typeof FIELDS)[number];

export interface Term {
  /** Null for a plain word or phrase. */
  field: Field | null;
  value: string;
  /** Quoted, so `*` and `?` are just text. */
  literal: boolean;
  negated: boolean;
}

/** Every clause must match, and a clause matches when any of its terms does. */
export type Clause = Term[];
export type Query = Clause[];

const TOKEN = new RegExp(
  `(?=\\S)(-?)(?:(${FIELDS.join('|')}):)?(?:"((?:[^"]|"")*)"?|[“”„]([^“”"]*)[“”"]?|(\\S*))`,
  'gi',
);

/** Any text is a query: an operator with nothing after it is left out, and a field may have no value yet. */
export function parseQuery(text: string): Query {
  // With nothing to act on, an operator is what the user is looking for.
  if (['-', 'OR'].includes(text.trim())) return [[{ field: null, value: text.trim(), literal: true, negated: false }]];
  const query: Query = [];
  let joined = false;
  for (const [token, minus, field, straight, curly, bare] of text.matchAll(TOKEN)) {
    const quoted = straight?.replaceAll('""', '"') ?? curly;
    const value = quoted ?? bare;
    if ((value || field) && token !== 'OR') {
      const term = {
        field: (field?.toLowerCase() as Field) ?? null,
        value,
        literal: quoted !== undefined,
        negated: minus === '-',
      };
      if (joined && query.length > 0) query[query.length - 1].push(term);
      else query.push([term]);
    }
    joined = token === 'OR';
  }
  return query;
}

export function printQuery(query: Query): string {
  return query.map((clause) => clause.map(printTerm).join(' OR ')).join(' ');
}

/** A term that matches the value as it is, whatever it holds. */
export function termFor(field: Field, value: string): Term {
  return { field, value, literal: /[\s"“”„*?]/.test(value), negated: false };
}

export function printTerm({ field, value, literal, negated }: Term): string {
  return `${negated ? '-' : ''}${field ? `${field}:` : ''}${literal ? `"${value.replaceAll('"', '""')}"` : value}`;
}
