import { AudioLookup } from '../audio-lookup.ts';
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
  const lookup = new AudioLookup(desk);
  return {
    ...installHandlers(desk),
    ...sampleHandlers(lookup),
    ...browseHandlers(desk),
    ...usesHandlers(desk),
    ...playHandlers(desk, lookup),
    ...alikeHandlers(desk, lookup),
    ...keepHandlers(desk),
    ...exportHandlers(desk),
    ...compareHandlers(desk, lookup),
    ...identifyHandlers(desk, lookup),
    ...modHandlers(desk, lookup.files),
    drop: (path) => takeDrop(desk, lookup.files, path),
  };
}
