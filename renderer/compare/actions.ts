import type { SoundDetails } from '../../shared/details.ts';
import type { SoundInfo } from '../../shared/model.ts';
import { partnerOf } from '../alike/partner.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import type { Target } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import { showsLevels } from '../duplicates/locations.ts';
import { openDialog } from '../ui/dialogs.ts';
import { showToast } from '../ui/toasts.ts';

export function openComparison(a: number, b: number): void {
  useNavigation().go({ page: 'compare', pair: [a, b] });
}

export function chooseSound(onChoose: (id: number) => void): Promise<void> {
  return openDialog(import('./ChooseDialog.vue'), { onChoose });
}

/** Two sounds, or one and its variant, or one and a sound yet to be chosen. */
export async function compareTarget(target: Target): Promise<void> {
  if (useNavigation().here.page === 'compare') return;
  if (target.ids.length === 2 && !target.cues) return openComparison(target.ids[0], target.ids[1]);
  const id = soundAtHand(target);
  if (id === undefined) return showToast({ text: 'Select one or two sounds to compare.' });
  const partner = partnerOf(id);
  if (partner) return openComparison(partner.id, id);
  const details = await call('details', { id, level: null });
  const variant = details?.kind === 'sound' && variantOf(details);
  return variant ? openComparison(id, variant.id) : chooseSound((other) => openComparison(id, other));
}

/** Compares the sound at hand with an audio file, if `adding` gives one. */
export async function compareWithFile(adding: Promise<number | null>, target: Target): Promise<void> {
  const { page, pair } = useNavigation().here;
  const sound = page === 'compare' ? pair?.[0] : soundAtHand(target);
  const file = await adding;
  if (file === null) return;
  if (sound === undefined) showToast({ text: 'First select the one sound to compare the file with.' });
  else openComparison(sound, file);
}

/** The one targeted sound; or with none, the current one, which may be of the other install. */
function soundAtHand({ ids, cues }: Target): number | undefined {
  const { item } = useCurrent();
  if (ids.length > 0) return ids.length === 1 && !cues ? ids[0] : undefined;
  return item?.kind === 'sound' ? item.id : undefined;
}

/** In the lists of two levels, the variant that is meant is the one in the other of them. */
function variantOf({ variants }: SoundDetails): SoundInfo | undefined {
  const { here } = useNavigation();
  const pair = showsLevels(here) ? here.pair : null;
  return variants.find(({ levels }) => levels.some((level) => pair?.includes(level))) ?? variants.at(0);
}
