import { shell } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import { encodingPreviews, pathOfFile } from '../../library/library.ts';
import { stateOf } from '../app-state.ts';
import { showSettingsInMenu } from '../menu.ts';
import type { Desk } from '../desk.ts';
import { openFolder } from '../mod/open-folder.ts';
import { readSettings, saveSettings } from '../settings.ts';

type Names =
  | 'start'
  | 'saveSettings'
  | 'open'
  | 'forget'
  | 'resume'
  | 'cancel'
  | 'encodingPreviews'
  | 'setEncoding'
  | 'showGameFile';

export function installHandlers(desk: Desk): Handlers<Names> {
  return {
    start() {
      const settings = readSettings(desk.user);
      showSettingsInMenu(settings);
      return { state: stateOf(desk), settings };
    },
    saveSettings(settings) {
      saveSettings(desk.user, settings);
      showSettingsInMenu(settings);
    },
    async open(source) {
      const address = await desk.places.resolve(source);
      if (address) await (source === 'folder' ? openFolder(desk, address.root) : desk.open(address));
    },
    forget(id) {
      desk.places.forget(id);
      if (desk.request?.error && desk.places.describe(desk.request.address).id === id) desk.request = null;
      desk.announce();
    },
    resume: () => desk.refresh(true),
    cancel: (task) => desk.tasks.cancel(task),
    encodingPreviews: () => desk.install.read(encodingPreviews),
    setEncoding: (encoding) => desk.install.chooseEncoding(encoding),
    async showGameFile(file) {
      shell.showItemInFolder((await desk.install.read(pathOfFile, file)) ?? desk.install.path);
    },
  };
}
