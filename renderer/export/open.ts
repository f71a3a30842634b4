import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import type { Target } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import { useMod } from '../mod/store.ts';
import { usePlayer } from '../player/store.ts';
import { useResults } from '../results/store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { showToast } from '../ui/toasts.ts';
import { heardRange } from './heard-range.ts';

type Choice = { selected: number[]; listed: number[]; note?: string };

/** Opens the dialog that fits the target. */
export async function openExport({ ids, cues }: Target): Promise<void> {
  const { subject } = usePlayer();
  const { showsResults } = useNavigation();
  const { item, provider } = useCurrent();
  const rows = cues ? undefined : provider?.sounds?.();
  if (ids.length === 0 && subject && !showsResults && (item || !rows)) {
    const text = useMod().state?.items.some(({ original }) => original === item?.id)
      ? 'The mod replaces this sound. To export the original, close the mod first.'
      : `“${subject.title}” is not in the open install, so it can't be exported from here.`;
    return showToast({ text });
  }
  if (!cues && ids.length === 1 && heardRange())
    return openDialog(import('./RenderDialog.vue'), { selected: ids, listed: [] });
  const choice = showsResults ? await amongResults({ ids, cues }) : amongRows(ids, rows ?? []);
  return openDialog(cues ? import('./RenderDialog.vue') : import('./ExportDialog.vue'), choice);
}

async function amongResults({ ids, cues }: Target): Promise<Choice> {
  const results = useResults().ids;
  const fits = await testOfKind(cues);
  const others = (ids.length > 1 ? ids : results).filter((id) => !fits(id)).length;
  const noun = cues ? 'sound' : 'cue';
  const note = others > 0 ? `This leaves out ${count(others, noun)}. Select a ${noun} to export those.` : undefined;
  return { selected: ids.filter(fits), listed: results.filter(fits), note };
}

function amongRows(selected: number[], rows: (number | null)[]): Choice {
  const sounds = rows.filter((id) => id !== null);
  const others = rows.length - sounds.length;
  const note = others > 0 ? `Results leave out ${count(others, 'row')} with no sound of the open install.` : undefined;
  return { selected, listed: [...new Set(sounds)], note };
}

/** A list may mix sounds, which are exported, with cues, which are rendered. Each dialog takes only its own kind. */
async function testOfKind(cues: boolean): Promise<(id: number) => boolean> {
  const { noun, request } = useResults();
  if (noun !== 'result') return () => true;
  const sounds = new Set(
    (await call('search', { queries: [request.queries.join(' '), 'kind:sound'], sort: null })).ids,
  );
  return (id) => sounds.has(id) !== cues;
}
