/** Rows are known by id, so that a selection outlives sorting and searching. */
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
  const ends = [order.indexOf(anchor ?? id), order.indexOf(id)];
  return { ids: new Set(order.slice(Math.min(...ends), Math.max(...ends) + 1)), cursor: id, anchor: anchor ?? id };
}

/** What is left of a selection in a new list. */
export function within(selection: Selection, order: number[]): Selection {
  if (selection === NOTHING) return NOTHING;
  const kept = (id: number | null): number | null => (id !== null && order.includes(id) ? id : null);
  return {
    ids: new Set(order.filter((id) => selection.ids.has(id))),
    cursor: kept(selection.cursor),
    anchor: kept(selection.anchor),
  };
}
