/** A piece of SQL with the values of its placeholders. Text from the user or the game is only ever a value. */
export class Sql {
  readonly text: string;
  readonly values: unknown[];

  constructor(text: string, values: unknown[] = []) {
    this.text = text;
    this.values = values;
  }
}

/** A template in which pieces of SQL are joined in, and everything else is bound as a value. */
export function sql(texts: TemplateStringsArray, ...parts: unknown[]): Sql {
  const pieces = parts.map((part) => (part instanceof Sql ? part : new Sql('?', [part])));
  return new Sql(
    texts.reduce((text, next, i) => text + pieces[i - 1].text + next),
    pieces.flatMap(({ values }) => values),
  );
}

export function joined(pieces: Sql[], separator: string): Sql {
  return new Sql(
    pieces.map(({ text }) => text).join(separator),
    pieces.flatMap(({ values }) => values),
  );
}

export function allOf(conditions: Sql[]): Sql {
  return balanced(conditions, ' AND ') ?? sql`1`;
}

export function anyOf(conditions: Sql[]): Sql {
  return balanced(conditions, ' OR ') ?? sql`0`;
}

/** The conditions are joined in halves, since SQLite refuses an expression that is 1,000 levels deep. */
function balanced(conditions: Sql[], operator: string): Sql | undefined {
  if (conditions.length < 2) return conditions[0] && sql`(${conditions[0]})`;
  const half = conditions.length >> 1;
  const halves = [conditions.slice(0, half), conditions.slice(half)].map((some) => balanced(some, operator) as Sql);
  return sql`(${joined(halves, operator)})`;
}
