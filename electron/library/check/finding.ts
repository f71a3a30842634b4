import type { Finding } from '../../../shared/model.ts';
import type { Item } from '../catalog/items.ts';

export function about(item: Item, finding: Pick<Finding, 'severity' | 'rule' | 'message' | 'effect'>): Finding {
  const file = item.kind === 'sound' ? item.copies[0].source.file : item.files[0];
  return { ...finding, kind: item.kind, name: item.name, file, line: null, id: item.id };
}
