import type { ItemHandle, Row } from '../../shared/model.ts';

/** What a page can make current. One that is `outside` the open install, such as a WAV file, can only be heard. */
export type CurrentItem = (Row | ItemHandle) & { outside?: boolean };

/** What a command applies to: items of the open install. */
export interface Target {
  ids: number[];
  cues: boolean;
}

export function isCue({ kind }: CurrentItem): boolean {
  return kind !== 'sound' && kind !== 'lost';
}

export function targetOf(item: CurrentItem | null): Target {
  return item && !item.outside ? { ids: [item.id], cues: isCue(item) } : { ids: [], cues: false };
}
