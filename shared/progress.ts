/** How far a long job has come. */
export interface Progress {
  step:
    | 'reading'
    | 'analysing'
    | 'fingerprinting'
    | 'exporting'
    | 'preparing'
    | 'encoding'
    | 'comparing'
    | 'verifying'
    | 'identifying';
  done: number;
  total: number;
}
