/** The clip is searched at 32 pitches at once, one in each bit of a word. Such a run of pitches is a bank. */
export const LANES = 32;
const STEP = 1.008;
/** Bank 0 runs from 0.9 to 1.15, with exactly 1 in this lane. */
export const UNCHANGED_LANE = 13;
/** At more than two octaves from its own pitch, too little of a sound's band or length is left to recognise it. */
const [LOWEST, HIGHEST] = [0.25, 4];

export type PitchRange = [min: number, max: number];

/** The pitches at which every sound is searched for. */
export const USUAL_PITCHES: PitchRange = [0.9, 1.15];

export function pitchOf(bank: number, lane: number): number {
  return STEP ** (bank * LANES + lane - UNCHANGED_LANE);
}

/** For each bank that the ranges reach, a word with the bits of their lanes. */
export function lanesOf(ranges: PitchRange[]): Map<number, number> {
  const stepOf = (pitch: number): number => Math.round(Math.log(pitch) / Math.log(STEP)) + UNCHANGED_LANE;
  const banks = new Map<number, number>();
  for (const [min, max] of ranges) {
    for (let step = stepOf(Math.max(min, LOWEST)); step <= stepOf(Math.min(max, HIGHEST)); step++) {
      const bank = Math.floor(step / LANES);
      banks.set(bank, (banks.get(bank) ?? 0) | (1 << (step - bank * LANES)));
    }
  }
  return banks;
}
