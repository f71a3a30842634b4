import type { CommandName } from '../../shared/commands.ts';
import { showSimilar } from '../alike/similar.ts';
import { removeFromShown, toggleFavourite } from '../collections/actions.ts';
import { compareTarget, compareWithFile } from '../compare/actions.ts';
import { useCompare } from '../compare/store.ts';
import type { Target } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import { openExport } from '../export/open.ts';
import { useIdentify } from '../identify/store.ts';
import { addSound, buildMod, openMod, replaceTarget } from '../mod/actions.ts';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';
import { copyNames } from '../results/actions.ts';
import { focusSearch } from '../results/places.ts';
import { useSelection } from '../results/selection-store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { call } from './bridge.ts';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';
import { undoLast } from './undo.ts';

/** What each command does. */
export const ACTIONS: Record<CommandName, (target: Target) => unknown> = {
  open: () => call('open', 'folder'),
  openFile: () => call('open', 'file'),
  openSample: () => call('open', 'sample'),
  export: openExport,
  find: focusSearch,
  selectAll: () => useSelection().selectAll(),
  copyNames: (target) => copyNames(target, false),
  copyText: (target) => copyNames(target, true),
  favourite: toggleFavourite,
  remove: removeFromShown,
  undo: undoLast,
  playPause: () => usePlayer().toggle(),
  replay: () => useAudition().play(),
  stop: () => usePlayer().stop(),
  ending: () => usePlayer().playEnding(),
  seekBack: () => usePlayer().nudge(-1),
  seekForward: () => usePlayer().nudge(1),
  loop: () => (usePlayer().loop = !usePlayer().loop),
  inGame: () => useAudition().groups?.length !== 0 && (useAudition().inGame = !useAudition().inGame),
  autoplay: () => (useApp().settings.autoplay = !useApp().settings.autoplay),
  rangeStart: () => usePlayer().markRange('start'),
  rangeEnd: () => usePlayer().markRange('end'),
  clearRange: () => (usePlayer().range = null),
  zoomIn: () => usePlayer().zoomBy(0.5),
  zoomOut: () => usePlayer().zoomBy(2),
  zoomAll: () => usePlayer().zoomBy(Infinity),
  spectrogram: () => (useApp().settings.spectrogram = !useApp().settings.spectrogram),
  similar: ({ ids }) => showSimilar(ids.length === 1 ? ids[0] : useCurrent().item?.id),
  compare: compareTarget,
  compareFile: (target) => compareWithFile(call('chooseAudioFile'), target),
  replace: replaceTarget,
  openMod,
  newSound: addSound,
  buildMod,
  identify: () => useIdentify().choose(),
  flip: () => (useNavigation().here.page === 'identify' ? useIdentify() : useCompare()).flip(),
  difference: () => useCompare().playDifference(),
  back: () => useNavigation().step(-1),
  forward: () => useNavigation().step(1),
  inspector: () => (useApp().settings.inspector = !useApp().settings.inspector),
  encoding: () => openDialog(import('../help/EncodingDialog.vue')),
  themeSystem: () => (useApp().settings.theme = 'system'),
  themeDark: () => (useApp().settings.theme = 'dark'),
  themeLight: () => (useApp().settings.theme = 'light'),
  syntax: () => openDialog(import('../help/SyntaxDialog.vue')),
  shortcuts: () => openDialog(import('../help/ShortcutsDialog.vue')),
  about: () => openDialog(import('../help/AboutDialog.vue')),
};
