/** The lists that compare two levels, as ordinary queries. */
export function levelPairQueries(a: number, b: number): Record<'onlyA' | 'onlyB' | 'identical' | 'different', string> {
  return {
    onlyA: `level:${a} not-in:${b}`,
    onlyB: `level:${b} not-in:${a}`,
    identical: `level:${a} level:${b}`,
    different: `differs:${a},${b}`,
  };
}
