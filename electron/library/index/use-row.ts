import type { UseFact } from '../../../shared/formats/uses/use.ts';
import { fold } from '../../../shared/text.ts';

/** A row of `refs` without its source. Uses are references like those of cues, with a label. */
export function useRow(use: Omit<UseFact, 'kind'> & { kind: string }): object {
  const { kind, owner, role, targetKind, target, label, material } = use;
  return {
    from_kind: kind,
    from_name: owner,
    role,
    to_kind: targetKind,
    to_name: target,
    label,
    folded_label: fold(label),
    material,
  };
}
