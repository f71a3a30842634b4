import type { Database } from 'better-sqlite3';
import { worstFirst, type Finding } from '../../../shared/findings.ts';
import { damageFindings } from './damage-rules.ts';
import { missingLinks, unusedSounds } from './link-rules.ts';
import { channelCounts, durations, rates, stereoImpulses } from './playback-rules.ts';

const RULES = [damageFindings, missingLinks, stereoImpulses, channelCounts, rates, durations, unusedSounds];

/** Everything that is wrong in an install, the worst first. */
export function check(db: Database): Finding[] {
  return worstFirst(RULES.flatMap((rule) => [...rule(db)]));
}
