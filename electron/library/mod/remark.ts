import type { Severity } from '../../../shared/findings.ts';
import type { Remark } from '../../../shared/mod/report.ts';

export function remark(
  severity: Severity,
  file: string,
  message: string,
  about: Partial<Pick<Remark, 'row' | 'sound'>> = {},
): Remark {
  return { severity, file, row: null, sound: null, ...about, message };
}
