import { computedTicks } from '../../../shared/formats/sndd.ts';
import { LONGEST_FULL_NAME } from '../../../shared/formats/write/oni-file.ts';
import { MOST_TICKS } from '../../../shared/formats/write/sndd.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import type { Prepared, Survey } from './audio-tasks.ts';
import type { Candidate } from './candidates.ts';
import { remark } from './remark.ts';

/** The file that a sound of the package is made from. */
export type Chosen = Candidate & { prepared: Prepared };

/** Chooses one file for each sound. An export may hold a sound several times, so only edited files can conflict. */
export function chooseFiles(surveyed: (Candidate & Survey)[], remarks: Remark[]): Chosen[] {
  return [...Map.groupBy(surveyed, ({ name }) => name).values()].flatMap((files) => {
    const edited = files.filter(({ unchanged }) => !unchanged);
    const { prepared, ...first } = edited.at(0) ?? files[0];
    if (!prepared) return [];
    const others = edited.slice(1).map(({ file }) => file);
    const obstacle = obstacleOf({ ...first, prepared }, others);
    if (obstacle) remarks.push(remark('error', first.file, obstacle, { sound: first.name }));
    return obstacle ? [] : [{ ...first, prepared }];
  });
}

function obstacleOf({ name, rivals, prepared }: Chosen, others: string[]): string | null {
  if (rivals.length > 0) {
    return `This name fits ${[name, ...rivals].join(' and ')}. Name the file SNDD and then the whole name, in its exact case.`;
  }
  if (others.length > 0) return `The sound ${name} is also replaced by ${others.join(' and ')}. Keep only one file.`;
  if (`SNDD${name}`.length > LONGEST_FULL_NAME || /[\u{100}-\u{10ffff}]/u.test(name)) {
    return `A package can't hold the name ${name}. Move the file out of the project.`;
  }
  // One frame may be added in encoding.
  if (computedTicks(prepared.frames + 1, ENGINE_RATE) > MOST_TICKS) {
    return 'The game plays sounds of up to 18 minutes and 12 seconds. Shorten this one.';
  }
  return null;
}
