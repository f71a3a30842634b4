/** Each kind of difference between two items, in figures and words. */
import type { Comparison } from '../../../shared/audio/compare.ts';
import { frameCount } from '../../../shared/audio/decode.ts';
import { verdictText } from '../../../shared/audio/verdict.ts';
import type { Change } from '../../../shared/diff.ts';
import { changedFields, fieldText } from '../../../shared/formats/cue-fields.ts';
import { duration, levelList } from '../../../shared/text.ts';
import type { Gaps } from '../queries/gaps.ts';
import type { InventoryItem, InventoryCue, InventorySound } from './inventory.ts';

/** A lossy codec shifts the level a little by itself. */
const SAME_GAIN_DB = 1;
const PLATFORM_NAMES = { windows: 'Windows', mac: 'Mac', demo: 'Demo' };

export function change(
  type: Change['change'],
  a: InventoryItem | null,
  b: InventoryItem | null,
  detail: string,
): Change {
  const { kind, name } = (b ?? a) as InventoryItem;
  const side = (item: InventoryItem | null): Change['a'] =>
    item && { id: item.id, levels: item.levels, platforms: item.platforms };
  return { change: type, kind, name, a: side(a), b: side(b), comparison: null, fields: [], detail };
}

/** An item that was added, removed or moved to other levels. It is `unreadable` if damage can explain that. */
export function placeChange(a: InventoryItem | null, b: InventoryItem | null, gapsInA: Gaps, gapsInB: Gaps): Change {
  const hidden = (item: InventoryItem | null, other: InventoryItem | null, gaps: Gaps): boolean =>
    item === null ||
    (item.levels.length > 0 || other ? item.levels : [undefined]).every(
      (level) => other?.levels.includes(level as number) || gaps.mayHide(item.kind, item.name, level),
    );
  const [from, to] = [a, b].map((item) => item && levelList(item.levels));
  if (hidden(a, b, gapsInB) && hidden(b, a, gapsInA)) {
    const found = `Found in ${from ?? 'no level'} of the first install, and in ${to ?? 'no level'} of the second.`;
    return change('unreadable', a, b, `A damaged file may hold it. ${found}`);
  }
  if (!a) return change('added', a, b, `In ${to}.`);
  return b ? change('moved', a, b, `From ${from} to ${to}.`) : change('removed', a, b, `Was in ${from}.`);
}

export function soundChange(a: InventorySound, b: InventorySound, comparison: Comparison | null): Change {
  if (!comparison) {
    const [before, after] = [a, b].map(({ audio }) =>
      duration(frameCount(audio.format, audio.size) / audio.format.rate),
    );
    return change('changed', a, b, `Its audio differs, and its length: ${before} → ${after}.`);
  }
  const { verdict, gainDb, inverted } = comparison;
  const reencoded =
    verdict === 'same-samples' || (verdict === 'same-recording' && !inverted && Math.abs(gainDb ?? 0) < SAME_GAIN_DB);
  return { ...change(reencoded ? 're-encoded' : 'changed', a, b, verdictText(comparison)), comparison };
}

/** A subtitle or a script that differs. `hidden` is true if damage can explain the difference. */
export function textChange(
  kind: Change['kind'],
  name: string,
  sides: unknown[],
  hidden: boolean,
  detail: string,
): Change {
  const [a, b] = sides.map((side) => (side ? { levels: [], platforms: [] } : null));
  const type = hidden ? 'unreadable' : !a ? 'added' : !b ? 'removed' : 'changed';
  return {
    change: type,
    kind,
    name,
    a,
    b,
    comparison: null,
    fields: [],
    detail: hidden ? 'A damaged file may hold it.' : detail,
  };
}

/** Names the copy's platform, if its side holds sounds for more than one platform. */
export function withPlatform(one: Change, mixedA: boolean, mixedB: boolean): Change {
  const platforms = (mixedB && one.b?.platforms) || (mixedA && one.a?.platforms) || [];
  if (platforms.length !== 1) return one;
  return { ...one, detail: `${PLATFORM_NAMES[platforms[0]]} copy: ${one.detail}` };
}

export function cueChange(a: InventoryCue, b: InventoryCue): Change {
  const fields = changedFields(JSON.parse(a.fields), JSON.parse(b.fields));
  const detail = fields.map((field) => `${field.field}: ${fieldText(field.a)} → ${fieldText(field.b)}`).join('; ');
  return { ...change('changed', a, b, detail), fields };
}
