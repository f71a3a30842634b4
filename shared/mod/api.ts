/** The calls for mods, which `shared/api.ts` takes into the contract. */
import { z } from 'zod';
import type { GroupFields } from '../formats/cues.ts';
import type { ItemHandle } from '../model.ts';
import type { Built, ModReport } from './report.ts';
import { GAIN, GROUP_EDIT, IDENTITY, NEW_SOUND, NEW_SOUND_NAME, type ProjectSettings } from './settings.ts';

const name = z.string().max(1024);
/** The id of an audio file that the user dropped or chose. */
const file = z.int().min(0);

const EDIT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('replace'), sound: name, file }),
  z.object({ kind: z.literal('add'), sound: NEW_SOUND_NAME, file, ...NEW_SOUND.shape }),
  z.object({ kind: z.literal('remove'), sound: name }),
  z.object({ kind: z.literal('gain'), sound: name, gain: GAIN }),
  z.object({ kind: z.literal('matchLoudness'), sound: name }),
  z.object({
    kind: z.literal('group'),
    group: name,
    /** Null goes back to the game's group. */
    edit: GROUP_EDIT.nullable(),
    variations: z.array(z.object({ sound: NEW_SOUND_NAME, file })),
  }),
  z.object({ kind: z.literal('identity'), identity: IDENTITY }),
]);

export const MOD_INPUTS = {
  /** Asks for a folder, and lays it over the install. */
  openMod: z.undefined(),
  closeMod: z.undefined(),
  /** Opens the mod that the install last had. */
  restoreMod: z.undefined(),
  editMod: EDIT,
  undoModEdit: z.undefined(),
  groupToEdit: name,
  chooseModFolder: z.undefined(),
  buildMod: IDENTITY,
  showMod: z.enum(['project', 'package']),
};

export interface ModOutputs {
  /** These two return the new state, because their reply may arrive before the event. Null if the user cancelled. */
  openMod: ModState | null;
  /** `said` is what was done, in a sentence. */
  editMod: { said: string; state: ModState | null };
  undoModEdit: string | null;
  /** The group as the game and the project's edit have it. */
  groupToEdit: GroupFields;
  /** Null where the user cancelled. */
  buildMod: Built | null;
}

export type ProjectEdit = z.infer<typeof EDIT>;

/** A sound or a cue that the mod brings. */
export interface ModItem extends ItemHandle {
  /** The id of the game's own, or null if the game has none of that name. */
  original: number | null;
}

export interface ModState {
  path: string;
  name: string;
  isProject: boolean;
  /** Null for a package, and for a project that can't be read. */
  project: { settings: ProjectSettings; report: ModReport } | null;
  /** Why the folder can't be read at present. */
  failure: string | null;
  items: ModItem[];
  canUndo: boolean;
  /** Where packages are built. */
  outFolder: string;
  /** The user has opened its folder as one opens an install, so the window turns to it. */
  justOpened?: boolean;
}
