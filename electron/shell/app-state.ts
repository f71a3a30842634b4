import { version } from '../../package.json';
import type { AppState, InstallState } from '../../shared/app-state.ts';
import type { Opened, Desk } from './desk.ts';
import { SAMPLE } from './launch.ts';

/** All that the window is told about what is open. */
export function stateOf(desk: Desk): AppState {
  const { user, places, shown, request } = desk;
  const phase = shown?.install.phase;
  const unreadable = phase?.name === 'unreadable' ? phase.cause : null;
  return {
    version,
    install: shown ? installState(shown, desk) : null,
    opening: request && !request.error ? places.describe(request.address) : null,
    failure: request?.error ? { place: places.describe(request.address), cause: request.error } : null,
    unfinished: phase?.name === 'cancelled' && !(request && !request.error),
    warnings: [user.warning, shown?.install.indexFailure, unreadable].flatMap((warning) => warning ?? []),
    recent: places.recent.map((address) => places.describe(address)),
    found: places.found.map((address) => places.describe(address)),
    collections: Array.from(user.collections, ([name, { size }]) => ({ name, size })),
    exportFolder: places.exportFolder,
  };
}

function installState({ install, address, dataSets, serial }: Opened, { places }: Desk): InstallState {
  const { foreignText, ...overview } = install.overview;
  return {
    ...places.describe(address),
    ...overview,
    serial,
    isSample: address.root === SAMPLE,
    phase: install.phase,
    dataSets: dataSets.map((dataSet) => places.describe(dataSet)),
    encoding: install.encoding,
    encodingInDoubt: foreignText && !install.chosenEncoding,
  };
}
