import { useMutationObserver } from '@vueuse/core';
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

/** Whether ⌘ is held on a Mac, or Ctrl elsewhere. */
export function holdsCommand({ ctrlKey, metaKey }: KeyboardEvent | MouseEvent): boolean {
  return MAC ? metaKey : ctrlKey;
}

/** The keys of an event, as Electron spells accelerators. */
export function acceleratorOf(event: KeyboardEvent): string {
  const { key: typed, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // On a layout without Latin letters, a key counts as the letter that a US keyboard has in its place.
  const key = /^[^ -~]$/.test(typed) && code.startsWith('Key') ? code.slice(3) : typed;
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace('Arrow', ''));
  // Many layouts need Shift for digits and signs.
  const shifted = shiftKey && !/^([^a-z]|Plus)$/i.test(name);
  const other = MAC ? ctrlKey && 'Ctrl' : metaKey && 'Super';
  return [holdsCommand(event) && 'CmdOrCtrl', other, altKey && 'Alt', shifted && 'Shift', name]
    .filter(Boolean)
    .join('+');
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

/** Gives the keys to the page's list, or where it has none, to the page. */
export function focusList(): void {
  (document.querySelector<HTMLElement>('[data-main-list]') ?? document.querySelector('main'))?.focus();
}

/** Whenever the control that has the focus is removed or disabled, the list takes it. */
export function useFocusKeeper(): void {
  function rescue(): void {
    const lost = document.activeElement?.matches('body, main, :disabled') ?? true;
    if (lost && !dialog.value && !menu.value) focusList();
  }
  useMutationObserver(document.body, rescue, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
