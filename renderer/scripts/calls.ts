import type { CallInfo } from '../../shared/model.ts';

/** What the page of scripts knows a row by. */
export function callKey({ file, line, target }: Pick<CallInfo, 'file' | 'line' | 'target'>): string {
  return `${file}:${line} ${target}`;
}

/** Every script of a game is under IGMD, so that says nothing. */
export function scriptName(file: string): string {
  return file.replace(/^IGMD\//i, '');
}
