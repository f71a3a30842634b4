import type { CallInfo } from '../../shared/model.ts';

/** What the page of scripts knows a row by. */
export function callKey({ file, line, target }: Omit<CallInfo, 'command'>): string {
  return `${file}:${line} ${target}`;
}
