import { shell } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import type { MOD_INPUTS } from '../../../shared/mod/api.ts';
import { loadMods } from '../../library/library.ts';
import type { AudioFiles, UserAudio } from '../audio-files/audio-files.ts';
import type { Desk } from '../desk.ts';
import { choose } from '../dialogs.ts';

export function modHandlers(desk: Desk, files: AudioFiles): Handlers<keyof typeof MOD_INPUTS> {
  const { mod: shown } = desk;
  let lastBuilt = '';

  function fileOf(id: number): UserAudio {
    const file = files.get(id);
    if (!file) throw new Error('That is not an audio file.');
    return file;
  }

  return {
    async openMod() {
      const path = await choose('mod');
      return path === null ? null : shown.open(path).then(() => shown.state());
    },
    closeMod: () => shown.open(null),
    restoreMod: () => shown.restore(),
    editMod: async (edit) => ({ said: await shown.use((mod) => mod.edit(edit, fileOf)), state: await shown.state() }),
    undoModEdit: () => shown.use((mod) => mod.undo()),
    groupToEdit: (name) => shown.use((mod) => mod.group(name)),
    async chooseModFolder() {
      const path = await choose('packageFolder', shown.outFolder);
      if (path !== null) desk.user.setSetting('modFolder', path);
      await shown.announce();
    },
    buildMod: (identity) =>
      desk.tasks.run('build', async (job) => {
        await shown.use((mod) => mod.edit({ kind: 'identity', identity }, fileOf));
        const { current, outFolder: out } = shown;
        try {
          const built =
            current && (await (await loadMods()).buildMod(current.plain.install, current.mod.path, { out }, job));
          lastBuilt = built?.path ?? '';
          return built ?? null;
        } catch (error) {
          if (job.signal.aborted) return null;
          throw error;
        }
      }),
    showMod: (what) => shell.showItemInFolder(what === 'package' ? lastBuilt : (shown.current?.mod.path ?? '')),
  };
}
