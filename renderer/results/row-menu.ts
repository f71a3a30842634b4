import type { CommandName } from '../../shared/commands.ts';
import type { Details } from '../../shared/details.ts';
import type { Row } from '../../shared/model.ts';
import { withoutAif } from '../../shared/text.ts';
import { partnerOf } from '../alike/partner.ts';
import { call } from '../app/bridge.ts';
import { menuItem } from '../app/commands.ts';
import { collectionItems, shownCollection, titleOf } from '../collections/actions.ts';
import type { Target } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import { groupMenuItem } from '../mod/actions.ts';
import { useMod } from '../mod/store.ts';
import { openMenu, type MenuEntry, type MenuItem } from '../ui/menu.ts';

/** The menu of `row`, which is among the target's. */
export function rowMenu(row: Row | Details, target: Target): (MenuEntry | false)[] {
  const item = (name: CommandName, more?: Partial<MenuItem>): MenuItem => menuItem(name, more, target);
  const shown = shownCollection();
  const removing = shown !== null && item('remove', { label: `Remove from ${titleOf(shown)}` });
  if (row.kind === 'lost') return [item('copyNames'), removing];
  const always = [item('replay', { label: 'Play' }), item('export'), '', item('copyNames'), item('copyText')];
  const keeping = ['', item('favourite', { checked: row.favourite }), removing, '', ...collectionItems(target)];
  if (row.kind !== 'sound') return [...always, item('similar'), groupMenuItem(row), ...keeping];
  const { length } = target.ids;
  const partner = partnerOf(row.id);
  const other = partner ? withoutAif(partner.name) : row.variant ? 'Its Variant' : 'Another Sound…';
  return [
    ...always,
    '',
    item('similar'),
    item('compare', { label: length === 2 ? 'Compare These Two' : `Compare with ${other}`, disabled: length > 2 }),
    item('compareFile', { disabled: length > 1 }),
    useMod().editable && item('replace', { disabled: length > 1 }),
    ...keeping,
  ];
}

/** For a page whose own rows only name their items. */
export async function openCurrentMenu(from: MouseEvent | Element): Promise<void> {
  const { target } = useCurrent();
  const [row] = await call('rows', target.ids);
  if (row) openMenu(from, rowMenu(row, target));
}
