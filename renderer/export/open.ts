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

/** Opens the dialog that fits the target. */
export async function openExport({ ids, cues }: Target): Promise<void> {
  const { subject } = usePlayer();
  const { showsResults } = useNavigation();
  if (ids.length === 0 && subject && !showsResults) {
    const { id } = useCurrent();
    const text = useMod().state?.items.some(({ original }) => original === id && id !== null)
      ? 'The mod replaces this sound. To export the original, close the mod first.'
      : `“${subject.title}” is not in the open install, so it can't be exported from here.`;
    return showToast({ text });
  }
  const ownList = cues ? undefined : useCurrent().provider?.sounds?.();
  const results = showsResults ? useResults().ids : (ownList ?? []);
  const fits = await testOfKind(cues);
  const [selected, listed] = [ids.filter(fits), results.filter(fits)];
  const others = (ids.length > 1 ? ids : results).filter((id) => !fits(id)).length;
  const noun = cues ? 'sound' : 'cue';
  const note = others > 0 ? `This leaves out ${count(others, noun)}. Select a ${noun} to export those.` : undefined;
  if (!cues && ids.length === 1 && heardRange())
    return openDialog(import('./RenderDialog.vue'), { selected, listed: [] });
  return openDialog(cues ? import('./RenderDialog.vue') : import('./ExportDialog.vue'), { selected, listed, note });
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
