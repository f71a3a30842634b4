import type { Row } from '../../shared/model.ts';
import { menuItem } from '../app/commands.ts';
import { collectionItems, shownCollection } from '../collections/actions.ts';
import type { MenuEntry } from '../ui/menu.ts';

export function rowMenu(row: Row, selected: number): (MenuEntry | false)[] {
  const copying = [menuItem('copyNames'), menuItem('copyText')];
  const removing = shownCollection() !== null && menuItem('remove');
  if (row.kind === 'lost') return [menuItem('copyNames'), removing];
  const always = [menuItem('replay', { label: 'Play' }), menuItem('export'), '', ...copying];
  if (row.kind !== 'sound') return always;
  return [
    ...always,
    '',
    menuItem('compare', {
      label:
        selected === 2 ? 'Compare These Two' : row.variant ? 'Compare with Its Variant' : 'Compare with Another Sound…',
    }),
    menuItem('compareWav'),
    '',
    menuItem('favourite', { checked: row.favourite }),
    removing,
    '',
    ...collectionItems(),
  ];
}
