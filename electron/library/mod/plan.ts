import { join } from 'node:path';
import { worstFirst } from '../../../shared/findings.ts';
import type { Subtitle } from '../../../shared/formats/subtitles.ts';
import type { ModReport, ModSound, Remark } from '../../../shared/mod/report.ts';
import type { Identity } from '../../../shared/mod/settings.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { ascending } from '../../../shared/text.ts';
import type { Job } from '../job.ts';
import { additionsOf } from './additions.ts';
import { candidatesOf } from './candidates.ts';
import { changedCues } from './changed-cues.ts';
import { chooseFiles, type Chosen } from './choose.ts';
import { cueKey, soundNamesOf, type Game, type NamedCue } from './game.ts';
import { editedCues } from './group-edits.ts';
import { scriptLineFor } from './new-cues.ts';
import { identityOf, type Project } from './project.ts';
import { SoundNames } from './sound-names.ts';
import { soundRemarks } from './sound-remarks.ts';
import { editSubtitles } from './subtitle-edits.ts';
import { surveyAll } from './survey.ts';
import { readTranscript } from './transcript-file.ts';
import { waysIn } from './ways.ts';
import type { Workshop } from './workshop.ts';

/** All that a package is written from. What has an error is left out of it. */
export interface Plan {
  project: Project;
  report: ModReport;
  sounds: Chosen[];
  cues: NamedCue[];
  /** The whole table, or null where none of it changes. */
  subtitles: Subtitle[] | null;
}

export async function planMod(project: Project, game: Game, shop: Workshop, job: Job, given?: Identity): Promise<Plan> {
  const remarks: Remark[] = [...project.remarks];
  const additions = additionsOf(project, game, remarks);
  const names = new SoundNames([...soundNamesOf(game), ...additions.keys()], game.plugins);
  const edited = editedCues(project, game, names, remarks);
  const candidates = candidatesOf(project, { game, names, additions, waysOf: waysIn(edited) }, remarks);
  const surveyed = await surveyAll(project, candidates, shop, job, remarks);
  const sounds = chooseFiles(surveyed, remarks).sort((a, b) => ascending(a.name, b.name));
  const cues = changedCues(game, edited, sounds, remarks);

  const loaded = new Map([...game.cues, ...cues].map((cue) => [cueKey(cue.fields.kind, cue.name), cue]));
  const waysOf = waysIn([...loaded.values()]);
  for (const sound of sounds) remarks.push(...soundRemarks(sound, waysOf(sound.name)));

  const { transcript } = project;
  const rows = transcript ? await readTranscript(join(project.path, transcript), transcript, remarks) : [];
  const { table, keys } = editSubtitles(project, game, rows, additions, remarks);

  const used = new Set(sounds.map(({ file }) => file));
  const report: ModReport = {
    ...identityOf(project, given),
    sounds: sounds.map(described),
    unchanged: surveyed.filter(({ unchanged, file }) => unchanged && !used.has(file)).map(({ file }) => file),
    cues: cues.map(({ name, fields, added }) => ({ kind: fields.kind, name, added })),
    subtitles: keys,
    remarks: worstFirst(remarks),
  };
  return { project, report, sounds, cues, subtitles: keys.length > 0 ? table : null };
}

function described({ name, file, added, recipe: { gain }, prepared }: Chosen): ModSound {
  const { channels, frames, peak, loudness, originalLoudness, clipped } = prepared;
  const seconds = Number((frames / ENGINE_RATE).toFixed(3));
  const scriptLine = added && scriptLineFor(name, added);
  return { name, file, added, channels, seconds, gain, peak, loudness, originalLoudness, clipped, scriptLine };
}
