/**
 * Of several items with one name, the one that the game would use in a level. Level 0's wins. With no level, any will
 * do.
 */
export function inLevel<T extends { levels: number[] }>(namesakes: T[], level: number | null): T | undefined {
  return (
    namesakes.find(({ levels }) => levels[0] === 0) ??
    namesakes.find(({ levels }) => level === null || levels.includes(level)) ??
    namesakes.find(({ levels }) => levels.length === 0)
  );
}
