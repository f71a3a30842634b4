import { useEventListener } from '@vueuse/core';
import { COMMANDS, type Command, type CommandName } from '../../shared/commands.ts';
import { removeFromShown, toggleFavourite, undoRemoval } from '../collections/actions.ts';
import { compareSelection, compareWithWav, useCompare } from '../compare/store.ts';
import { useInspector } from '../inspector/store.ts';
import { usePlayer } from '../player/store.ts';
import { copySelection, targetsCues } from '../results/actions.ts';
import { useResults } from '../results/store.ts';
import { dialog, openDialog } from '../ui/dialogs.ts';
import { acceleratorOf, isTyping, keysAreTaken, keysText, MAC } from '../ui/keyboard.ts';
import type { MenuItem } from '../ui/menu.ts';
import { call, on } from './bridge.ts';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';

const WITHOUT_INSTALL: CommandName[] = [
  'open',
  'openFile',
  'openSample',
  'themeSystem',
  'themeDark',
  'themeLight',
  'syntax',
  'shortcuts',
  'about',
];
/** The commands whose keys still work in the search box. */
const WHILE_TYPING: CommandName[] = [
  'open',
  'openFile',
  'export',
  'find',
  'copyText',
  'stop',
  'inspector',
  'shortcuts',
  'back',
  'forward',
];

const ACTIONS: Record<CommandName, () => unknown> = {
  open: () => call('open', 'folder'),
  openFile: () => call('open', 'file'),
  openSample: () => call('open', 'sample'),
  export: () => openDialog(targetsCues() ? import('../export/RenderDialog.vue') : import('../export/ExportDialog.vue')),
  find: () => document.querySelector<HTMLInputElement>('#search')?.select(),
  selectAll: () => useResults().selectAll(),
  copyNames: () => copySelection(false),
  copyText: () => copySelection(true),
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
  compare: compareSelection,
  compareWav: () => compareWithWav(call('chooseWav')),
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

export function run(name: CommandName): unknown {
  return (useApp().install || WITHOUT_INSTALL.includes(name)) && ACTIONS[name]();
}

export function keysOf(name: CommandName): string | undefined {
  const { keys }: Command = COMMANDS[name];
  return keys && keysText(keys);
}

export function menuItem(name: CommandName, more: Partial<MenuItem> = {}): MenuItem {
  return { label: COMMANDS[name].label, hint: keysOf(name), run: () => run(name), ...more };
}

/** Connects the native menu, the keyboard and the mouse's side buttons. */
export function useCommands(): void {
  const unlessModal = (name: CommandName): unknown => dialog.value === null && run(name);
  on('command', unlessModal);
  useEventListener('mouseup', ({ button }) => button > 2 && unlessModal(button === 3 ? 'back' : 'forward'));
  useEventListener('keydown', (event) => {
    const keys = acceleratorOf(event);
    const name = (Object.keys(COMMANDS) as CommandName[]).find((one) => (COMMANDS[one] as Command).keys === keys);
    if (!name || keysAreTaken(event) || belongsToTarget(event, name)) return;
    event.preventDefault();
    run(name);
  });
}

function belongsToTarget(event: KeyboardEvent, name: CommandName): boolean {
  // On a Mac, Alt with an arrow moves by words.
  if (isTyping(event)) return !WHILE_TYPING.includes(name) || (MAC && event.altKey);
  if (event.target instanceof HTMLButtonElement && (name === 'playPause' || name === 'replay')) return true;
  if (event.target instanceof HTMLInputElement) return name === 'seekBack' || name === 'seekForward';
  return name === 'copyNames' && getSelection()?.type === 'Range';
}
