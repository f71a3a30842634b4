export const MOD_LIMITS = {
  /** The Anniversary Edition keeps lower numbers for itself. */
  firstNumber: 10_000,
  lastNumber: 99_999,
  /** In decibels, either way. */
  gain: 60,
  volume: 10,
  lowestPitch: 0.01,
  pitch: 16,
  permutations: 1000,
  /** Of `mod.json` and `transcript.csv`. */
  textBytes: 16 * 1024 * 1024,
};

/** A variation joins a group that exists. The others get cues of their own. */
export const NEW_USES = ['line', 'music', 'effect', 'variation'] as const;
export type NewUse = (typeof NEW_USES)[number];

/** With its `.aif`, a name must fit the 31 characters of a group, and a script must be able to name it. */
export const NEW_NAME = {
  pattern: /^[A-Za-z]\w{0,26}(\.aif)?$/,
  rule: 'A new name starts with a letter, and has at most 27 letters, digits and underscores',
};
