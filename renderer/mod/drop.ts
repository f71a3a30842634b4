import { Replace } from '@lucide/vue';
import { withoutAif } from '../../shared/text.ts';
import type { DropZone } from '../app/drop-zones.ts';
import { useCurrent } from '../current/store.ts';
import { replaceSound } from './actions.ts';
import { useMod } from './store.ts';

export type RowZone = DropZone & { box: DOMRect };

/** For the selected sound, if there is one. */
export function replaceZone(): DropZone | false {
  const { item, target } = useCurrent();
  return item?.kind === 'sound' && target.ids.length === 1 && useMod().editable && zoneOf(item.name);
}

/** Each sound's row takes a file. */
export function rowUnder(element: Element): RowZone | null {
  const row = useMod().editable ? element.closest('[role=row]') : null;
  const sound = row?.querySelector<HTMLElement>('[data-sound]')?.dataset.sound;
  if (!row || !sound) return null;
  const zone = zoneOf(sound);
  const index = Number(row.id.replace('row-', ''));
  function run(file: number): unknown {
    useCurrent().provider?.select?.(index);
    return zone.run(file);
  }
  return { ...zone, run, box: row.getBoundingClientRect() };
}

function zoneOf(sound: string): DropZone {
  const text = `Use it in place of ${withoutAif(sound)} in your mod.`;
  return { icon: Replace, title: 'Replace', text, run: (file) => replaceSound(sound, Promise.resolve(file)) };
}
