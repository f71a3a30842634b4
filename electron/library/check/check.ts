import type { Finding, Severity } from '../../../shared/model.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { breathe } from '../job.ts';
import { damageFindings, missingLinks, unusedSounds } from './link-rules.ts';
import { channelCounts, durations, rates, stereoImpulses } from './playback-rules.ts';

const RULES = [damageFindings, missingLinks, stereoImpulses, channelCounts, rates, durations, unusedSounds];
const SEVERITIES: Severity[] = ['error', 'warning', 'note'];

/** Everything that is wrong in an install, the worst first. */
export async function check(catalog: Catalog): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    await breathe();
    for (const finding of rule(catalog)) findings.push(finding);
  }
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
