import { Audible } from '../audible.ts';
import type { Desk } from '../desk.ts';
import type { AllHandlers } from '../ipc.ts';
import { alikeHandlers } from './alike.ts';
import { modHandlers } from '../mod/handlers.ts';
import { browseHandlers } from './browse.ts';
import { compareHandlers } from './compare.ts';
import { takeDrop } from './drop.ts';
import { exportHandlers } from './export.ts';
import { identifyHandlers } from './identify.ts';
import { installHandlers } from './install.ts';
import { keepHandlers } from './keep.ts';
import { playHandlers } from './play.ts';
import { sampleHandlers } from './sample.ts';
import { usesHandlers } from './uses.ts';

export function createHandlers(desk: Desk): AllHandlers {
  const audible = new Audible(desk);
  return {
    ...installHandlers(desk),
    ...sampleHandlers(audible),
    ...browseHandlers(desk),
    ...usesHandlers(desk),
    ...playHandlers(desk, audible),
    ...alikeHandlers(desk, audible),
    ...keepHandlers(desk),
    ...exportHandlers(desk),
    ...compareHandlers(desk, audible),
    ...identifyHandlers(desk, audible),
    ...modHandlers(desk, audible.files),
    drop: (path) => takeDrop(desk, audible.files, path),
  };
}
