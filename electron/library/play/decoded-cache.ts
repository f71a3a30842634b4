import type { Pcm } from '../../../shared/audio/pcm.ts';

const CACHE_BYTES = 64 * 1024 * 1024;
/** The side-by-side view asks for three sounds in turn. */
const RECENT_REQUESTS = 3;

/** Decoded sounds. What recent requests used stays whatever its size, or each chunk would decode it again. */
export class DecodedCache {
  /** The least recently used comes first. */
  readonly #entries = new Map<string, { pcm: Pcm; request: number }>();
  readonly #mostBytes: number;
  #bytes = 0;
  #request = 0;

  constructor(mostBytes = CACHE_BYTES) {
    this.#mostBytes = mostBytes;
  }

  beginRequest(): void {
    this.#request++;
    for (const [key, { pcm, request }] of this.#entries) {
      if (this.#bytes <= this.#mostBytes || request >= this.#request - RECENT_REQUESTS) break;
      this.#entries.delete(key);
      this.#bytes -= pcm.samples.byteLength;
    }
  }

  get(key: string, make: () => Pcm): Pcm {
    const pcm = this.#entries.get(key)?.pcm ?? make();
    if (!this.#entries.delete(key)) this.#bytes += pcm.samples.byteLength;
    this.#entries.set(key, { pcm, request: this.#request });
    return pcm;
  }
}
