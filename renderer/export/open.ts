import { useNavigation } from '../app/navigation.ts';
import type { Target } from '../current/item.ts';
import { usePlayer } from '../player/store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { showToast } from '../ui/toasts.ts';
import { heardRange } from './heard-range.ts';

/** Opens the dialog that fits the target. */
export function openExport({ ids, cues }: Target): unknown {
  const { subject } = usePlayer();
  if (ids.length === 0 && subject && !useNavigation().showsResults) {
    return showToast({ text: `“${subject.title}” is not in the open install, so it can't be exported from here.` });
  }
  const renders = cues || (ids.length === 1 && heardRange() !== null);
  return openDialog(renders ? import('./RenderDialog.vue') : import('./ExportDialog.vue'), { selected: ids });
}
