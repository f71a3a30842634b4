import { shallowRef } from 'vue';

export interface MenuItem {
  label: string;
  run: () => unknown;
  /** Shown at the right: a shortcut or a detail. */
  hint?: string;
  checked?: boolean;
  disabled?: boolean;
}

/** A heading, or with empty text, a separator. */
export type MenuEntry = MenuItem | string;

export const menu = shallowRef<{ at: DOMRect; entries: MenuEntry[]; opener: Element | null } | null>(null);

/** Opens at the pointer for a right click, and below the element otherwise. */
export function openMenu(from: MouseEvent | Element, entries: (MenuEntry | false)[]): void {
  const at =
    from instanceof MouseEvent && from.button === 2
      ? new DOMRect(from.clientX, from.clientY)
      : (from instanceof Element ? from : (from.currentTarget as Element)).getBoundingClientRect();
  menu.value = { at, entries: entries.filter((entry) => entry !== false), opener: document.activeElement };
}
