import { dirname } from 'node:path';
import { Audible } from '../audible.ts';
import type { AllHandlers } from '../ipc.ts';
import type { Session } from '../session.ts';
import { browseHandlers } from './browse.ts';
import { compareHandlers } from './compare.ts';
import { exportHandlers } from './export.ts';
import { behindFrontPage } from './front-page.ts';
import { installHandlers } from './install.ts';
import { keepHandlers } from './keep.ts';
import { playHandlers } from './play.ts';

export function createHandlers(session: Session): AllHandlers {
  const audible = new Audible(session);
  return behindFrontPage(session, {
    ...installHandlers(session),
    ...browseHandlers(session),
    ...playHandlers(session, audible),
    ...keepHandlers(session),
    ...exportHandlers(session),
    ...compareHandlers(session, audible),
    async drop(path) {
      // A drag of our own rows that ended over the window.
      if (dirname(path) === session.home.dragged) return null;
      if (/\.wav$/i.test(path)) return audible.addWav(path);
      session.open(path);
      return null;
    },
  });
}
