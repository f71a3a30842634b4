import type { Choice, Score, Track } from '../../../shared/playback/score.ts';

type Ambient = Extract<Score, { kind: 'ambient' }>;

export const exactly = (value: number) => ({ min: value, max: value });

export function track(choices: Partial<Choice>[], fields: Partial<Track> = {}): Track {
  const plain = { weight: 10, volume: exactly(1), pitch: exactly(1), name: 'a.aif', frames: 1000, channels: 1 };
  return {
    group: 'group',
    volume: 1,
    pitch: 1,
    channels: 1,
    preventRepeats: false,
    choices: choices.map((choice, i) => ({ ...plain, permutation: i, sound: i, ...choice })),
    ...fields,
  };
}

export function group(main: Track, kind: 'group' | 'impulse' = 'group'): Score {
  return { kind, tracks: { main } };
}

export function ambient(tracks: Score['tracks'], fields: Partial<Ambient> = {}): Score {
  return { kind: 'ambient', tracks, playOnce: false, cutOnStop: false, detailInterval: exactly(0), ...fields };
}
