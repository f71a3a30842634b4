import type { Input } from '../../../shared/api.ts';
import { rowOf } from '../../library/catalog/rows.ts';
import type { AllHandlers } from '../ipc.ts';
import type { Session } from '../session.ts';

const NEED_NO_CATALOG = ['start', 'saveSettings', 'open', 'drop', 'cancel'];

/** While an install's front page stands in for its catalog, that answers the first search, and other calls wait. */
export function behindFrontPage(session: Session, handlers: AllHandlers): AllHandlers {
  function answer(name: string, input: never): unknown {
    const handle = (): unknown => handlers[name as keyof AllHandlers](input);
    const front = session.opened?.front;
    if (!front || NEED_NO_CATALOG.includes(name)) return handle();
    if (name !== 'search' || !asksForAll(input)) return session.load().then(handle);
    const rows = front.cards.map((card) => rowOf(card, session.library));
    return { ids: front.ids, rows, facets: front.facets, ignored: [] };
  }
  const entries = Object.keys(handlers).map((name) => [name, (input: never) => answer(name, input)]);
  return Object.fromEntries(entries);
}

function asksForAll({ queries, sort }: Input<'search'>): boolean {
  return sort === null && queries.every((query) => query === '');
}
