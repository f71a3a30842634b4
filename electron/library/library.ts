/** The library's front door: all that the shell and the command line may import. */

// Opening
export { findHome, type Home } from './home.ts';
export { findInstalls } from './install/find.ts';
export { findUsualInstalls } from './install/usual-places.ts';
export { OpenInstall, retrying, type Context } from './open-install.ts';
export { Keeper } from './user/keeper.ts';
export { UserStore } from './user/store.ts';
export { Pool } from './workers/pool.ts';
export { causeOf, explain } from './errors.ts';
export { queue, unlessAborted, type Job } from './job.ts';

// Queries: plain functions of a connection, for `OpenInstall.read`
export { check } from './check/check.ts';
export { audioOf, pathOfFile } from './queries/copies.ts';
export { detailsOf } from './queries/details.ts';
export { duplicateTotals, findDuplicates, soundsMatching, type Duplicates } from './queries/duplicates.ts';
export { itemWithId, labelOf, type Item, type Sound } from './queries/items.ts';
export { firstSoundOf } from './queries/likeness.ts';
export { requireNamed } from './queries/named.ts';
export { nearDuplicates } from './queries/near.ts';
export { cueNotes } from './queries/notes.ts';
export { encodingPreviews, problemsOf, totalsOf, whyUnreadable } from './queries/overview.ts';
export { rowsWithIds, soundRows } from './queries/rows.ts';
export { rowsToKeep } from './queries/rows-to-keep.ts';
export { levelFor } from './queries/score.ts';
export { search, searchPage } from './queries/search.ts';
export { transcriptOf } from './queries/transcript.ts';
export { userSounds } from './queries/users.ts';

// Playing and comparing
export { findNearDuplicates, prepareQuery } from './alike/near.ts';
export { similarSounds, traitsFor } from './alike/similar.ts';
export { diffInstalls } from './compare/diff.ts';
export { identify } from './identify/identify.ts';
export { verify, WINDOWS_CD_HASH } from './check/verify.ts';
export type { AudioRef } from './install/audio.ts';
export { unreadable } from './audio-files/open.ts';
export type { PreparedFile } from './audio-files/prepare.ts';
export { cueProgram } from './play/cue-program.ts';
export type { Program } from './play/program.ts';

// Writing files
export { filesToDrag, renderToDrag } from './export/drag.ts';
export { exportSounds, previewExport } from './export/export-sounds.ts';
export { renderCue, renderCues } from './export/render.ts';
export { copiedRows, diffReport, findingsReport, listsReport, toJson, type ReportFormat } from './export/report.ts';
export { newSummary } from './export/summary.ts';
export { exportScenes, sceneExport, transcriptReport } from './export/transcript.ts';

// Mods
export { loadMods, type OpenMod, type Overlay } from './mod/load.ts';
