import { dialog } from './dialogs.ts';
import { menu } from './menu.ts';

export const MAC = navigator.platform.startsWith('Mac');

const NAMES: Record<string, string> = { ' ': 'Space', '+': 'Plus', '=': 'Plus', Backspace: 'Delete' };
const SYMBOLS: Record<string, string> = {
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Escape: 'Esc',
  Plus: '+',
  '-': '−',
};

/** The keys of an event, as Electron spells accelerators. */
export function acceleratorOf({ key: typed, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a layout without Latin letters, a key stands for the letter in its place.
  const key = /^[^ -~]$/.test(typed) && code.startsWith('Key') ? code.slice(3) : typed;
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace('Arrow', ''));
  // Many layouts need Shift for digits and signs.
  const shifted = shiftKey && !/^([^a-z]|Plus)$/i.test(name);
  return [(ctrlKey || metaKey) && 'CmdOrCtrl', altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+');
}

export function keysText(accelerator: string): string {
  const names = accelerator
    .split('+')
    .map((key) => (key === 'CmdOrCtrl' ? (MAC ? '⌘' : 'Ctrl') : (SYMBOLS[key] ?? key)));
  return names.join(MAC ? ' ' : '+');
}

/** A dialog, a menu or a drop-down list has the keyboard to itself. */
export function keysAreTaken({ target, defaultPrevented }: KeyboardEvent): boolean {
  return defaultPrevented || dialog.value !== null || menu.value !== null || target instanceof HTMLSelectElement;
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type !== 'range';
}

export function focusList(): void {
  const list = document.querySelector<HTMLElement>('[data-main-list]');
  if (list) list.focus();
  else (document.activeElement as HTMLElement | null)?.blur();
}
