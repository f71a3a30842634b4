import type { SoundRow } from '../../shared/model.ts';
import { withoutAif } from '../../shared/text.ts';
import { useResults } from '../results/store.ts';
import { useNear } from './near.ts';

export function likenessCell({ id }: SoundRow): string {
  const score = useResults().scores?.get(id);
  return score === undefined ? '' : `${Math.round(100 * score)}%`;
}

export function nearCell({ id }: SoundRow): string {
  return [
    ...new Set(
      useNear()
        .othersOf(id)
        .map(({ name }) => withoutAif(name)),
    ),
  ].join(', ');
}
