import { shallowReactive } from 'vue';
import type { Row } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';

/** Rows fetched on either side of those shown, so that ordinary scrolling never waits. */
const MARGIN = 80;

/** The rows that have been fetched. Out-of-date ones stay on show until their successors arrive. */
export class RowCache {
  readonly rows = shallowReactive(new Map<number, Row>());
  #fresh = new Set<number>();

  /** `fresh` is the set as it was when the rows were requested. So rows from a late reply don't count as up to date. */
  add(rows: Row[], fresh = this.#fresh): void {
    for (const row of rows) {
      // An unchanged row keeps its identity, and so is not drawn again.
      if (!this.#fresh.has(row.id) || !this.rows.has(row.id)) this.rows.set(row.id, row);
      fresh.add(row.id);
    }
  }

  expire(): void {
    this.#fresh = new Set();
  }

  /** Returns a promise only if some of the rows from `start` to `end` can't be shown yet. */
  load(ids: number[], start: number, end: number): Promise<void> | undefined {
    const near = (margin: number): number[] => ids.slice(Math.max(0, start - margin), end + margin);
    const absent = near(0).some((id) => !this.rows.has(id));
    if (!absent && near(MARGIN / 4).every((id) => this.#fresh.has(id))) return undefined;
    const fresh = this.#fresh;
    const fetching = call(
      'rows',
      near(MARGIN).filter((id) => !this.#fresh.has(id)),
    ).then((rows) => this.add(rows, fresh));
    return absent ? fetching : undefined;
  }
}
