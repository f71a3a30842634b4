/** Rows are known by id, so that a selection outlives sorting and searching. Only those on show count. */
export interface Selection {
  ids: ReadonlySet<number>;
  /** The row that the keyboard is on, and the one that a range extends from. */
  cursor: number | null;
  anchor: number | null;
}

export const NOTHING: Selection = { ids: new Set(), cursor: null, anchor: null };

export function only(id: number): Selection {
  return { ids: new Set([id]), cursor: id, anchor: id };
}

export function toggled({ ids }: Selection, id: number): Selection {
  return { ids: ids.symmetricDifference(new Set([id])), cursor: id, anchor: id };
}

export function extended({ anchor }: Selection, id: number, order: number[]): Selection {
  // The search may have hidden the anchor.
  const from = anchor !== null && order.includes(anchor) ? anchor : id;
  const ends = [order.indexOf(from), order.indexOf(id)];
  return { ids: new Set(order.slice(Math.min(...ends), Math.max(...ends) + 1)), cursor: id, anchor: from };
}
