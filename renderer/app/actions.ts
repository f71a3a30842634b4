import type { CommandName } from '../../shared/commands.ts';
import { removeFromShown, toggleFavourite, undoRemoval } from '../collections/actions.ts';
import { compareTarget, compareWithWav } from '../compare/actions.ts';
import { useCompare } from '../compare/store.ts';
import { useInspector } from '../inspector/store.ts';
import { usePlayer } from '../player/store.ts';
import { copyNames } from '../results/actions.ts';
import { useResults } from '../results/store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { call } from './bridge.ts';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';
import type { Target } from './target.ts';

/** What each command does. */
export const ACTIONS: Record<CommandName, (target: Target) => unknown> = {
  open: () => call('open', 'folder'),
  openFile: () => call('open', 'file'),
  openSample: () => call('open', 'sample'),
  export: ({ ids, cues }) =>
    openDialog(cues ? import('../export/RenderDialog.vue') : import('../export/ExportDialog.vue'), { selected: ids }),
  find: () => document.querySelector<HTMLInputElement>('#search')?.select(),
  selectAll: () => useResults().selectAll(),
  copyNames: (target) => copyNames(target, false),
  copyText: (target) => copyNames(target, true),
  favourite: toggleFavourite,
  remove: removeFromShown,
  undo: undoRemoval,
  playPause: () => usePlayer().toggle(),
  replay: () => usePlayer().replay(),
  stop: () => usePlayer().stop(),
  ending: () => usePlayer().playEnding(),
  seekBack: () => usePlayer().nudge(-1),
  seekForward: () => usePlayer().nudge(1),
  loop: () => (usePlayer().loop = !usePlayer().loop),
  inGame: () => useNavigation().here.page !== 'compare' && (useInspector().inGame = !useInspector().inGame),
  autoplay: () => (useApp().settings.autoplay = !useApp().settings.autoplay),
  rangeStart: () => usePlayer().markRange('start'),
  rangeEnd: () => usePlayer().markRange('end'),
  clearRange: () => (usePlayer().range = null),
  zoomIn: () => usePlayer().zoomBy(0.5),
  zoomOut: () => usePlayer().zoomBy(2),
  zoomAll: () => usePlayer().zoomBy(Infinity),
  compare: compareTarget,
  compareWav: (target) => compareWithWav(call('chooseWav'), target),
  flip: () => useCompare().flip(),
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
