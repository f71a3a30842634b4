import { builders } from '../builders.ts';
import { addTakes, ambient, group, impulse } from '../cues.ts';
import { CANTEEN, CAVE, DOCK, type Game, HALL } from '../game.ts';
import { swell, wander } from '../synth/curves.ts';
import { bandpass, driven, echoed, highpass, inRoom, lowpass } from '../synth/effects.ts';
import { steadyLoops } from '../synth/loop.ts';
import { fitted, gainOf, levelled } from '../synth/master.ts';
import { between, type Layer, mix, reseed, shaped, signal, type Signal, times, TURN } from '../synth/signal.ts';
import { BELL, bubble, burst, hiss, noise, ring, saw, scatter } from '../synth/sources.ts';

const BED_SECONDS = 6;

function wind(seconds: number): Signal {
  const gust = wander(0.35, 1, 0.7);
  const air = bandpass(noise(seconds), (time) => 220 + 520 * gust(time), 1.4);
  const whistle = bandpass(noise(seconds), (time) => 620 + 560 * gust(time), 30);
  const surf = shaped(lowpass(noise(seconds), 1500), wander(0.05, 0.3, 0.5));
  return lowpass(mix([shaped(mix([air], [whistle, 1.6]), gust)], [surf], [lowpass(noise(seconds), 110), 1.3]), 2600);
}

function cave(seconds: number): Signal {
  const hollows = [73, 110, 175, 262].map((hertz): Layer => [
    shaped(bandpass(noise(seconds), hertz, 22), wander(0.4, 1, 0.6)),
    300 / hertz,
  ]);
  const stream = mix(
    ...times(Math.round(seconds * 45), (): Layer => [
      bubble(between(450, 1900)),
      between(0, 1) ** 3,
      between(0, seconds),
    ]),
  );
  return mix(...hollows, [lowpass(noise(seconds), 160), 0.7], [inRoom(stream, 1.5, 1.5), 0.035]);
}

function gull(take: number): Signal {
  const top = between(950, 1200);
  const cries = times(2 + take, (index): Layer => {
    const seconds = index === 0 ? 0.42 : 0.2;
    const pitch = (time: number): number =>
      top * (1 - 0.03 * index) * (0.72 + 0.4 * Math.sin(Math.PI * (time / seconds) ** 0.45));
    const throat = shaped(saw(seconds, pitch), (time) => 1 + 0.35 * Math.sin(TURN * 95 * time));
    return [
      shaped(bandpass(throat, 2300, 1.5), swell(seconds, 0.03, 0.09)),
      0.85 ** index,
      index === 0 ? 0 : 0.24 + index * 0.28,
    ];
  });
  return inRoom(lowpass(mix(...cries), 4200), 0.7, 0.25);
}

/** Whole cycles of every tone fit in the loop. */
function turbine(seconds: number): Signal {
  const tones = [50, 100, 100.5, 150, 251, 603].map((hertz): Layer => [
    signal(seconds, (time) => Math.sin(TURN * hertz * time)),
    22 / hertz,
  ]);
  const [air] = steadyLoops(1, seconds, (length) => lowpass(highpass(noise(length), 200), 900));
  return mix(...tones, [shaped(air, (time) => 1 + 0.5 * Math.sin(TURN * 6 * time)), 0.9]);
}

/** Two stereo parts and their group. */
function addBed(game: Game, name: string, level: number, make: (seconds: number) => Signal): void {
  reseed(name);
  const [left, right] = times(2, () => steadyLoops(2, BED_SECONDS, make));
  const names = left.map((_, take) => `${name}${take + 1}`);
  levelled(
    left.map((part, take) => [part, right[take]]),
    -11,
  ).forEach((channels, take) => game.sound(names[take], [level], ...channels));
  game.cue(name, group(names, { channels: 2 }));
}

export function addPlaces(game: Game): void {
  addBed(game, 'wind', DOCK, wind);
  const gulls = addTakes(game, 'gull', { levels: [DOCK], peak: -13, count: 3 }, gull);
  const bell = addTakes(game, 'buoy_bell', { levels: [DOCK], peak: -9 }, () =>
    inRoom(mix([ring(3, 311, BELL)], [burst(0.03, 2400), 0.4]), 1, 0.2),
  );
  game.cue('dock_life', group([...gulls, ...bell], { spread: 0.05 }));
  game.cue('atm_dock', ambient({ base1: 'wind', detail: 'dock_life', detailInterval: { min: 2, max: 5 } }));

  addBed(game, 'cave', CAVE, cave);
  const drips = addTakes(game, 'drip', { levels: [CAVE], peak: -12, count: 4 }, (take) =>
    inRoom(echoed(mix([burst(0.008, 3000), 0.3], [bubble(720 + take * 230), 1, 0.012]), 0.21, 0.22, 2), 1.4, 0.5),
  );
  const stones = addTakes(game, 'pebbles', { levels: [CAVE], peak: -16 }, () =>
    inRoom(
      scatter(0.8, 14, () => burst(0.04, between(900, 2600), 7)),
      1.4,
      0.6,
    ),
  );
  // The sample's first finding: the group names a sound that no level has.
  game.cue('drip', group([...drips, ...stones, 'drip5'], { spread: 0.08 }));
  game.cue('atm_cave', ambient({ base1: 'cave', detail: 'drip', detailInterval: { min: 0.6, max: 2.5 } }));

  reseed('turbine');
  game.sound('turbine', [HALL], ...levelled([[turbine(4)]], -11)[0]);
  game.cue('turbine', group(['turbine']));
  const steam = addTakes(game, 'steam', { levels: [HALL, CANTEEN], peak: -15, count: 2 }, (take) =>
    inRoom(hiss(1.6 + take * 0.6, 3200 - take * 900), 1, 0.4),
  );
  game.cue('steam', group(steam, { spread: 0.08 }));
  game.cue('atm_turbines', ambient({ base1: 'turbine', detail: 'steam', detailInterval: { min: 3, max: 6 } }));

  // The near duplicate: the buoy's bell again, shorter and quieter.
  game.sound('dinner_bell', [CANTEEN], shaped(fitted(game.recordings.buoy_bell[0], 1.6), gainOf(-4)));
  game.cue('dinner_bell', group(['dinner_bell']));
  game.cue('dinner_bell', impulse('dinner_bell'));
  // The second finding: no group plays it.
  addTakes(game, 'sizzle', { levels: [CANTEEN], peak: -12 }, () =>
    lowpass(
      driven(mix([hiss(2.4, 3800), 0.5], [scatter(1.5, 160, () => burst(0.008, between(1500, 4500), 2))]), 1.5),
      6000,
    ),
  );

  game.place([DOCK], builders.soundVolumes([{ ambient: 'atm_dock', position: [0, 20, 140], shape: 'box' }]));
  game.place([CAVE], builders.soundVolumes([{ ambient: 'atm_cave', position: [-310, -45, 80] }]));
  game.place([HALL], builders.soundVolumes([{ ambient: 'atm_turbines', position: [120, 0, -260] }]));
}
