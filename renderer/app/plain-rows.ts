import { computed, type ComputedRef } from 'vue';
import { filterRows } from '../../shared/query/filter-rows.ts';
import { targetOf, type CurrentItem } from '../current/item.ts';
import { provideCurrent, type CurrentProvider } from '../current/store.ts';
import { useAudition } from '../player/audition.ts';
import { dragOut } from '../results/actions.ts';
import { useNavigation } from './navigation.ts';

interface Options<Row> extends Pick<CurrentProvider, 'subject'> {
  /** What the search box looks through. */
  textOf(row: Row): string;
  keyOf?(row: Row): string;
  /** What is current while the row is selected. */
  itemOf(row: Row): CurrentItem | null;
}

interface PlainRows<Row> {
  /** The rows that the search box leaves. */
  rows: ComputedRef<Row[]>;
  cursor: ComputedRef<number>;
  current: ComputedRef<Row | null>;
  /** The props that a `VirtualList` of these rows takes. */
  list: ComputedRef<{ count: number; cursor: number; location: object; drag?(): unknown }>;
  pick(index: number): void;
  /** Selects without playing, as a row's menu does. */
  select(index: number): void;
}

/** A page's own list. Its selected row is kept in the history, and provides the current item. */
export function usePlainRows<Row>(all: () => Row[], options: Options<Row>): PlainRows<Row> {
  const { textOf, keyOf = textOf, itemOf, subject } = options;
  const navigation = useNavigation();
  const audition = useAudition();
  const unfiltered = computed(all);
  const rows = computed(() => filterRows(unfiltered.value, navigation.here.query, textOf));
  /** Equal rows are told apart by their order among all the rows, which no search changes. */
  const keys = computed(() => {
    const seen = new Map<string, number>();
    return new Map(
      unfiltered.value.map((row) => {
        const key = keyOf(row);
        seen.set(key, (seen.get(key) ?? -1) + 1);
        return [row, key + ' '.repeat(seen.get(key) ?? 0)];
      }),
    );
  });
  const cursor = computed(() => rows.value.findIndex((row) => keys.value.get(row) === navigation.here.selected));
  const current = computed(() => rows.value[cursor.value] ?? null);
  const list = computed(() => ({ count: rows.value.length, cursor: cursor.value, location: navigation.here, drag }));
  const item = (): CurrentItem | null => current.value && itemOf(current.value);
  provideCurrent({ item, subject, select, sounds });

  function sounds(): (number | null)[] {
    return rows.value.map(itemOf).map((one) => (one?.kind === 'sound' && !one.outside ? one.id : null));
  }

  function drag(): unknown {
    const { ids } = targetOf(item());
    return ids.length > 0 && dragOut(ids);
  }

  function select(index: number): void {
    navigation.here.selected = keys.value.get(rows.value[index]) ?? null;
  }

  function pick(index: number): void {
    select(index);
    audition.picked();
  }

  return { rows, cursor, current, list, pick, select };
}
