import type { Database } from 'better-sqlite3';
import type { Finding, Severity } from '../../../shared/model.ts';
import { damageFindings } from './damage-rules.ts';
import { missingLinks, unusedSounds } from './link-rules.ts';
import { channelCounts, durations, rates, stereoImpulses } from './playback-rules.ts';

const RULES = [damageFindings, missingLinks, stereoImpulses, channelCounts, rates, durations, unusedSounds];
const SEVERITIES: Severity[] = ['error', 'warning', 'note'];

/** Everything that is wrong in an install, the worst first. */
export function check(db: Database): Finding[] {
  const findings = RULES.flatMap((rule) => [...rule(db)]);
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
