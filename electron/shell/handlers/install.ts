import { TextDecoder } from 'node:util';
import { shell } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import { ENCODINGS } from '../../../shared/formats/subtitles.ts';
import { decodeText } from '../../library/catalog/dialogue.ts';
import { stateOf } from '../app-state.ts';
import { showSettingsInMenu } from '../menu.ts';
import type { Session } from '../session.ts';
import { readSettings, saveSettings } from '../settings.ts';

type Names =
  'start' | 'saveSettings' | 'open' | 'resume' | 'cancel' | 'encodingPreviews' | 'setEncoding' | 'showGameFile';

const PREVIEW_LINES = 3;

export function installHandlers(session: Session): Handlers<Names> {
  return {
    start() {
      const settings = readSettings(session.user);
      showSettingsInMenu(settings);
      return { state: stateOf(session), settings };
    },
    saveSettings(settings) {
      saveSettings(session.user, settings);
      showSettingsInMenu(settings);
    },
    async open(source) {
      const target = await session.places.resolve(source);
      if (target) session.open(target);
    },
    resume: () => session.refresh(true),
    cancel: (task) => session.tasks.cancel(task),
    encodingPreviews() {
      const lines = session.library.catalog.dialogue.foreign.slice(0, PREVIEW_LINES);
      return Object.fromEntries(
        Object.keys(ENCODINGS).map((name) => [name, lines.map((line) => decodeText(line, new TextDecoder(name)))]),
      );
    },
    setEncoding: (encoding) => session.library.setEncoding(encoding),
    showGameFile(file) {
      const { catalog, install } = session.library;
      shell.showItemInFolder(catalog.indexed.find(({ source }) => source.file === file)?.source.path ?? install.path);
    },
  };
}
