import type { ProjectEdit } from '../../shared/mod/api.ts';
import type { ItemHandle } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import type { Target } from '../current/item.ts';
import { useAudition } from '../player/audition.ts';
import { openDialog } from '../ui/dialogs.ts';
import { focusList } from '../ui/keyboard.ts';
import type { MenuItem } from '../ui/menu.ts';
import { showToast } from '../ui/toasts.ts';
import { useMod } from './store.ts';

export async function openMod(): Promise<void> {
  if (await chooseMod()) useNavigation().go({ page: 'mod' });
}

/** False where the user cancels. */
async function chooseMod(): Promise<boolean> {
  const state = await call('openMod');
  if (state) useMod().take(state);
  return state !== null;
}

/** Asks for a project's folder if none is open. */
async function needProject(): Promise<boolean> {
  const mod = useMod();
  if (!mod.state && !(await chooseMod())) return false;
  const text = mod.state?.failure ?? "A package can't be edited. Close it, and open a project.";
  if (!mod.report) showToast({ text, failed: true });
  return mod.report !== null;
}

export async function editMod(edit: ProjectEdit): Promise<void> {
  const mod = useMod();
  const { said, state } = await call('editMod', edit);
  mod.take(state);
  mod.editedLast = true;
  const setback = setbackOf(edit);
  showToast({ text: setback ?? said, failed: setback !== undefined, action: { label: 'Undo', run: undoModEdit } });
}

/** Why a file that was just put into the project is not heard. */
function setbackOf(edit: ProjectEdit): string | undefined {
  const { state, sounds, remarks } = useMod();
  if (state?.failure) return state.failure;
  if (!('file' in edit) || sounds.has(edit.sound)) return undefined;
  return (
    remarks.get(edit.sound)?.at(0)?.message ?? `That file has the game's own samples, so ${edit.sound} stays as it is.`
  );
}

export async function undoModEdit(): Promise<void> {
  const undone = await call('undoModEdit');
  showToast({ text: undone === null ? 'There is nothing to undo.' : `Undone: ${undone}` });
}

/** `choosing` gives the id of a dropped or chosen file. */
export async function replaceSound(sound: string, choosing: Promise<number | null>): Promise<void> {
  const file = await choosing;
  if (file === null || !(await needProject())) return;
  // In the search box, Undo would undo the typing.
  focusList();
  await editMod({ kind: 'replace', sound, file });
  const replaced = useMod().state?.items.find(({ kind, name }) => kind === 'sound' && name === sound);
  if (!replaced) return;
  const { here, showsResults } = useNavigation();
  if (showsResults) Object.assign(here, { selected: replaced.id, several: null });
  if (here.page === 'mod') here.selected = `sound ${sound}`;
  useAudition().picked(replaced.id);
}

export async function replaceTarget({ ids, cues }: Target): Promise<void> {
  if (ids.length !== 1 || cues) return showToast({ text: 'Select the one sound to replace.' });
  const [{ name }] = await call('rows', ids);
  return replaceSound(name, call('chooseAudioFile'));
}

export async function addSound(): Promise<void> {
  const file = await call('chooseAudioFile');
  if (file === null || !(await needProject())) return;
  return openDialog(import('./NewSoundDialog.vue'), { file, fileName: (await call('side', file)).name });
}

export async function editGroup(group: string): Promise<void> {
  if (!(await needProject())) return;
  return openDialog(import('./GroupDialog.vue'), { group, fields: await call('groupToEdit', group) });
}

/** The cues of a new sound follow from its use, so only the game's groups can be edited. */
export function canEdit({ id, kind }: ItemHandle): boolean {
  const { editable, items } = useMod();
  return kind === 'group' && editable && items.get(id)?.original !== null;
}

export function groupMenuItem(cue: ItemHandle): MenuItem | false {
  return canEdit(cue) && { label: 'Edit the Group in a Mod…', run: () => editGroup(cue.name) };
}

export async function buildMod(): Promise<void> {
  if (await needProject()) return openDialog(import('./BuildDialog.vue'));
}
