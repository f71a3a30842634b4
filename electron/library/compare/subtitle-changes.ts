import type { Change } from '../../../shared/diff.ts';
import { textChange } from './changes.ts';
import type { Inventory } from './inventory.ts';

/** The game has one table of subtitles, and a mod's takes its place whole. So what a mod's table lacks is removed. */
export function subtitleChanges(a: Inventory, b: Inventory): Change[] {
  if (a.partial !== b.partial && (a.partial ? a : b).subtitles.size === 0) return [];
  return [...new Set([...a.subtitles.keys(), ...b.subtitles.keys()])].flatMap((key): Change[] => {
    const [before, after] = [a.subtitles.get(key), b.subtitles.get(key)];
    // Each install has its own encoding. So equal bytes may be different text, and equal text may be different bytes.
    if (before?.bytes === after?.bytes || before?.text === after?.text) return [];
    const [from, to] = [before, after].map((entry) => entry && `“${entry.text.replace(/\s+/g, ' ')}”`);
    const name = (after ?? before)?.key ?? key;
    const fields = [{ field: 'text', a: before?.text ?? null, b: after?.text ?? null }];
    const detail = [from, to].filter(Boolean).join(' → ');
    const hidden = (!before && mayHideSubtitles(a)) || (!after && mayHideSubtitles(b));
    return [{ ...textChange('subtitle', name, [before, after], hidden, detail), fields }];
  });
}

function mayHideSubtitles({ problems }: Inventory): boolean {
  return problems.some(
    ({ kind, level, name, file }) =>
      (kind === 'text' && /subt/i.test(name ?? '')) || (kind === 'file' && (level === 0 || /SUBT[^/]*$/.test(file))),
  );
}
