import { computed, watch, type ComputedRef } from 'vue';
import { parseQuery } from '../../shared/query/parse.ts';
import { matcher } from '../../shared/query/pattern.ts';
import { fold } from '../../shared/text.ts';
import { useNavigation } from './navigation.ts';

interface PlainRows<Row> {
  rows: ComputedRef<Row[]>;
  cursor: ComputedRef<number>;
  current: ComputedRef<Row | null>;
  pick(index: number): void;
}

/**
 * A page's own list: filtered by the words in the search box, with its selected row kept in the history.
 * `onSelect` hears of each newly selected row, and whether the user just picked it.
 */
export function usePlainRows<Row>(
  all: () => Row[],
  {
    textOf,
    keyOf = textOf,
    onSelect,
  }: { textOf(row: Row): string; keyOf?(row: Row): string; onSelect(row: Row, picked: boolean): unknown },
): PlainRows<Row> {
  const navigation = useNavigation();
  const rows = computed(() => {
    const clauses = parseQuery(navigation.here.query).map((clause) =>
      clause.map((term) => ({ ...term, test: matcher(term) })),
    );
    const fits = (text: string): boolean =>
      clauses.every((clause) => clause.some(({ test, negated }) => test(text) !== negated));
    return clauses.length > 0 ? all().filter((row) => fits(fold(textOf(row)))) : all();
  });
  /** Equal rows are told apart by their order. */
  const keys = computed(() => {
    const seen = new Map<string, number>();
    return rows.value.map(keyOf).map((key) => {
      seen.set(key, (seen.get(key) ?? -1) + 1);
      return key + ' '.repeat(seen.get(key) ?? 0);
    });
  });
  const cursor = computed(() => keys.value.indexOf(String(navigation.here.selected)));
  const current = computed(() => rows.value[cursor.value] ?? null);

  let picked: string | undefined;
  watch(
    () => keys.value[cursor.value],
    (key) => {
      const told = key === picked;
      picked = undefined;
      return !told && current.value && onSelect(current.value, false);
    },
    { immediate: true },
  );
  function pick(index: number): void {
    navigation.here.selected = picked = keys.value[index];
    onSelect(rows.value[index], true);
  }
  return { rows, cursor, current, pick };
}
