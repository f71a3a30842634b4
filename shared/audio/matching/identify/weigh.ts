import { realTransformOf } from '../../fft.ts';
import type { Pcm } from '../../pcm.ts';
import { cellsOf, HALF, type Cells } from './cells.ts';
import { FRAME, QUIET } from './frames.ts';
import type { Placement } from './placement.ts';

/** A sound may fade, be cut short or be filtered, so each tile of 0.19 s and one of these bands has its own gain. */
const TILE_HOPS = 16;
const BAND_EDGES = [1, 12, 32, 64, 112, 168, HALF - 1];
/** A gain for each tile also lets a wrong sound fit better. So a sound that fits at one single gain counts for more. */
const FREE_SHARE = 0.7;
/** No cell counts as explained by more than 25 dB. */
const DEEPEST = 0.003;

const fft = realTransformOf(FRAME);

interface Tile {
  frames: Cells[];
  from: number;
  to: number;
}

export interface Weight {
  /** How much simpler the clip is without the sound: the sum over all cells of the logarithm of their fall in power. */
  evidence: number;
  /**
   * The evidence against the sound, as a share of the evidence for it. It comes from the cells that get louder when the
   * sound is taken out.
   */
  misfit: number;
  /** Takes the sound out of the clip. */
  subtract(): void;
}

export function weigh(clip: Float32Array, sound: Pcm, placement: Placement): Weight {
  const frames = cellsOf(clip, sound, placement);
  const whole = fit({ frames, from: 1, to: HALF - 1 });
  const tiles = tilesOf(frames)
    .map((tile) => ({ ...tile, ...fit(tile) }))
    .filter(({ gain }) => gain * whole.gain > 0);
  return {
    evidence: Math.max(whole.evidence, FREE_SHARE * tiles.reduce((sum, tile) => sum + tile.evidence, 0)),
    misfit: whole.against / (whole.evidence + whole.against),
    subtract: () => subtract(clip, frames, tiles),
  };
}

function tilesOf(frames: Cells[]): Tile[] {
  const count = Math.ceil(frames.length / TILE_HOPS);
  return Array.from({ length: count }, (_, i) => frames.slice(i * TILE_HOPS, (i + 1) * TILE_HOPS)).flatMap((run) =>
    BAND_EDGES.slice(1).map((to, band) => ({ frames: run, from: BAND_EDGES[band], to })),
  );
}

/** The gain that leaves the least. Each round trusts a cell by how little the round before left in it. */
function fit({ frames, from, to }: Tile): { gain: number; evidence: number; against: number } {
  let gain = 0;
  for (let round = 0; round < 3; round++) {
    let [shared, own] = [0, 0];
    for (const cells of frames) {
      for (let bin = from; bin < to; bin++) {
        const trust = 1 / left(cells, bin, gain);
        shared += trust * cells.clipOwn[bin];
        own += trust * cells.ownOwn[bin];
      }
    }
    gain = own > 0 ? shared / own : 0;
  }
  let [evidence, against] = [0, 0];
  for (const cells of frames) {
    for (let bin = from; bin < to; bin++) {
      const fall = Math.log(left(cells, bin, 0) / left(cells, bin, gain));
      evidence += fall;
      against += (Math.abs(fall) - fall) / 2;
    }
  }
  return { gain, evidence, against };
}

function left({ clipClip, clipOwn, ownOwn }: Cells, bin: number, gain: number): number {
  return (1 + DEEPEST) * clipClip[bin] - 2 * gain * clipOwn[bin] + gain * gain * ownOwn[bin] + QUIET;
}

/** Hann windows that overlap by half add up to one, so the frames can be taken away one by one. */
function subtract(clip: Float32Array, frames: Cells[], tiles: (Tile & { gain: number })[]): void {
  const [spectrum, wave] = [new Float64Array(FRAME + 2), new Float64Array(FRAME)];
  for (const cells of frames) {
    spectrum.fill(0);
    for (const { from, to, gain } of tiles.filter((tile) => tile.frames.includes(cells))) {
      for (let i = 2 * from; i < 2 * to; i++) spectrum[i] = gain * cells.own[i];
    }
    fft.inverse(wave, spectrum);
    const first = cells.centre - HALF;
    for (let i = Math.max(0, -first); i < FRAME && first + i < clip.length; i++) clip[first + i] -= wave[i];
  }
}
