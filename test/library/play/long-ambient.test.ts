import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DecodedCache } from '../../../electron/library/play/decoded-cache.ts';
import { chunk } from '../../../electron/library/play/output.ts';
import { put, tempFolder } from '../../helpers.ts';
import { ambient, track } from '../../shared/playback/scores.ts';

test('two 6-minute bases and a detail are decoded once', () => {
  const frames = 6 * 60 * 22_050;
  const path = put(join(tempFolder(), 'audio.raw'), Buffer.alloc(frames * 2 + 2, 200));
  const format = { codec: 'pcm8', channels: 2, rate: 22_050, blockSize: 0, coefficients: null };
  const audio = [0, 1, 2].map((offset) => ({ path, offset, size: frames * 2, format, hash: null }));
  const [base1, base2, detail] = [0, 1, 2].map((sound) => track([{ sound, frames, channels: 2 }], { channels: 2 }));
  const program = {
    kind: 'cue',
    score: ambient({ base1, base2, detail }),
    audio,
    performance: { seed: 1, stopAt: Infinity },
  };
  const play = (from) => chunk({ program, run: { start: 0, range: null, loop: false }, from, count: 100 }).samples;
  const first = play(44_100);
  rmSync(path);
  for (let second = 2; second < 9; second++) expect(play(second * 44_100)).toEqual(first);
});

test('what no recent request used makes room', () => {
  const cache = new DecodedCache(100);
  const made = [];
  for (const key of 'abcdea') {
    cache.beginRequest();
    cache.get(key, () => made.push(key) && { samples: new Int16Array(100) });
  }
  expect(made.join('')).toBe('abcdea');
});
