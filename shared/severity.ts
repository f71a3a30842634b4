import type { Severity } from './model.ts';

const SEVERITIES: Severity[] = ['error', 'warning', 'note'];

/** Those of one severity keep their order. */
export function worstFirst<T extends { severity: Severity }>(all: T[]): T[] {
  return SEVERITIES.flatMap((severity) => all.filter((one) => one.severity === severity));
}
