/** How much audio an install stores more than once. */
export interface DuplicateTotals {
  repeated: number;
  repeatedBytes: number;
  /** Names with more than one audio, and audio with more than one name. */
  variants: number;
  aliases: number;
  /** `shared[a][b]` counts the sounds in both levels, by their places in the install's list of levels. */
  shared: number[][];
  /** `differing[a][b]` counts the sounds of names that have other audio in those two levels. */
  differing: number[][];
}
