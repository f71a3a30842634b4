import { atMostStereo } from '../../audio/channels.ts';
import { framesOf, type Pcm } from '../../audio/pcm.ts';
import { Damage } from '../damage.ts';
import { checkLength } from './track.ts';

/** Any decoder's output as mono or stereo of one shape: at least one frame, and no more than the limit. */
export async function* checkedPieces(pieces: Iterable<Pcm> | AsyncIterable<Pcm>): AsyncGenerator<Pcm> {
  let first: Pcm | undefined;
  let frames = 0;
  for await (const piece of pieces) {
    first ??= piece;
    if (piece.rate !== first.rate || piece.channels !== first.channels) {
      throw new Damage('its sample rate or its number of channels changes partway');
    }
    checkLength((frames += framesOf(piece)), piece.rate);
    yield atMostStereo(piece);
  }
  if (frames === 0) throw new Damage('it holds no samples');
}
