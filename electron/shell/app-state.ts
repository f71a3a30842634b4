import { version } from '../../package.json';
import type { AppState, InstallState } from '../../shared/app-state.ts';
import { overviewOf } from '../library/catalog/overview.ts';
import type { Opened, Session } from './session.ts';

/** All that the window is told about the session. */
export function stateOf(session: Session): AppState {
  const { user, places, opened, status } = session;
  const { opening, error, unfinished, unreadable } = status;
  return {
    version,
    revision: session.revision,
    install: opened && installState(opened, session),
    opening: opening && places.describe(opening),
    error,
    unfinished,
    warnings: [user.failure, opened?.library.indexFailure, unreadable].flatMap((warning) => warning ?? []),
    recent: places.recent.map((target) => places.describe(target)),
    found: places.found.map((target) => places.describe(target)),
    collections: Array.from(user.collections, ([name, { size }]) => ({ name, size })),
    exportFolder: places.exportFolder,
  };
}

function installState({ library, front, target, dataSets, serial }: Opened, { places, user }: Session): InstallState {
  const { catalog, encoding, install } = library;
  const { levels, sounds, problems, hashed, partial, foreignText } = front?.overview ?? overviewOf(catalog);
  return {
    ...places.describe(target),
    serial,
    dataSets: dataSets.map((dataSet) => places.describe(dataSet)),
    levels,
    sounds,
    problems: problems.length,
    hashed,
    partial,
    encoding,
    encodingInDoubt: foreignText && !user.setting(`encoding ${install.path}`),
  };
}
