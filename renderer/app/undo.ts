import { undoRemoval } from '../collections/actions.ts';
import { undoModEdit } from '../mod/actions.ts';
import { useMod } from '../mod/store.ts';

/** The mod and the collections each have a history. The one that was changed last goes first. */
export async function undoLast(): Promise<void> {
  const { editedLast, state } = useMod();
  const modCanUndo = state?.canUndo === true;
  if (modCanUndo && editedLast) return undoModEdit();
  if (!(await undoRemoval()) && modCanUndo) return undoModEdit();
}
