/** What the window and its audio thread tell each other. Samples are stereo, interleaved. */
export type ToOutput =
  | 'stop'
  | {
      run: number;
      samples: Float32Array;
      last: boolean;
      /** Where a run takes over seamlessly: the clock's reading at its first frame. */
      since: number | null;
    };

export interface FromOutput {
  run: number;
  /** Frames of this run that have been played. */
  played: number;
  /** Frames of all runs that have been played. */
  clock: number;
  ended: boolean;
}

export const PROCESSOR = 'output';
