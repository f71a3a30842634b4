import { useEventListener } from '@vueuse/core';
import { COMMANDS, type Command, type CommandName } from '../../shared/commands.ts';
import type { Target } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import { dialog } from '../ui/dialogs.ts';
import { acceleratorOf, isTyping, keysAreTaken, keysText, MAC } from '../ui/keyboard.ts';
import type { MenuItem } from '../ui/menu.ts';
import { ACTIONS } from './actions.ts';
import { on } from './bridge.ts';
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

export function run(name: CommandName, target?: Target): unknown {
  return (useApp().install || WITHOUT_INSTALL.includes(name)) && ACTIONS[name](target ?? useCurrent().target);
}

export function keysOf(name: CommandName): string | undefined {
  const { keys }: Command = COMMANDS[name];
  return keys && keysText(keys);
}

export function menuItem(name: CommandName, more: Partial<MenuItem> = {}, target?: Target): MenuItem {
  return { label: COMMANDS[name].label, hint: keysOf(name), run: () => run(name, target), ...more };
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
