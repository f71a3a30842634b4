import { builders } from '../builders.ts';
import { addEffect, ambient, group } from '../cues.ts';
import { CANTEEN, CAVE, DOCK, type Game, HALL } from '../game.ts';
import { glide, swell, wander } from '../synth/curves.ts';
import { bandpass, echoed, inRoom, lowpass } from '../synth/effects.ts';
import { fitted, levelled, mastered } from '../synth/master.ts';
import { between, type Layer, mix, normalised, reseed, shaped, type Signal, times } from '../synth/signal.ts';
import { BAR, burst, hiss, motor, PLATE, ring, saw, scatter, sine, thump } from '../synth/sources.ts';

export function latch(hertz: number): Signal {
  return mix([ring(0.12, hertz, BAR), 0.6], [burst(0.02, hertz * 2.5), 0.7], [thump(0.06, hertz / 5), 0.5]);
}

function slam(hertz: number, seconds: number): Signal {
  return mix([thump(seconds / 2, hertz / 2)], [ring(seconds, hertz, PLATE), 0.6], [burst(0.09, 700), 0.6]);
}

/** A hinge sticks and slips, and each slip knocks on the door's resonances. */
export function creak(seconds: number, hertz: number): Signal {
  const slips = saw(seconds, wander(hertz * 0.6, hertz * 1.4, 5));
  const resonances = [520, 1130, 1870, 2700].map((centre): Layer => [bandpass(slips, centre, 14)]);
  return normalised(shaped(mix(...resonances), swell(seconds, 0.1, 0.2)));
}

function slidingShut(hertz: number, slammed: Signal): Signal {
  return mix([motor(0.6, hertz), 0.4], [slammed, 1, 0.52], [latch(880), 0.35, 0.72], [hiss(0.5, 2400), 0.14, 0.74]);
}

function alarm(): Signal {
  const rise = glide(330, 740, 0.5);
  const horn = mix([saw(0.62, rise)], [saw(0.62, (time) => rise(time) * 1.19), 0.6]);
  const whoop = shaped(lowpass(bandpass(horn, 1100, 1.2), 3000), swell(0.62, 0.04, 0.08));
  return inRoom(echoed(whoop, 0.8, 1, 1), 0.9, 0.4);
}

function ovenTimer(): Signal {
  const strikes = times(16, (strike): Layer => [ring(0.7, strike % 2 ? 1180 : 1245, BAR), 1, strike * 0.045]);
  return inRoom(mix(...strikes), 0.6, 0.25);
}

export function addDoors(game: Game): void {
  addEffect(game, 'door_open', { levels: [DOCK, HALL, CANTEEN], peak: -3 }, () =>
    inRoom(
      mix(
        [latch(760), 0.8],
        [hiss(0.7, glide(3600, 1800, 0.4)), 0.55, 0.04],
        [motor(0.85, 130), 0.7, 0.1],
        [slam(150, 0.4), 0.5, 0.88],
      ),
      0.7,
      0.25,
    ),
  );
  addEffect(game, 'door_close', { levels: [DOCK, HALL], peak: -3 }, () =>
    inRoom(slidingShut(120, slam(128, 0.6)), 0.7, 0.25),
  );
  // The variant: the canteen has a heavier door under the same name.
  const heavy = inRoom(slidingShut(84, slam(88, 1.1)), 1.2, 0.35);
  game.sound('door_close', [CANTEEN], mastered(heavy, -3));
  addEffect(game, 'door_locked', { levels: [DOCK, HALL], peak: -9 }, () => {
    const buzz = shaped(lowpass(saw(0.14, 146), 1400, 2), swell(0.14, 0.008));
    return inRoom(mix([latch(620)], [echoed(buzz, 0.19, 1, 1), 0.5, 0.08]), 0.5, 0.2);
  });
  addEffect(game, 'hatch_open', { levels: [DOCK, CAVE], peak: -5 }, () => {
    const ratchet = times(6, (click): Layer => [latch(between(950, 1100)), 0.45, click * 0.07]);
    return inRoom(mix(...ratchet, [slam(170, 0.3), 0.5, 0.45], [creak(0.9, 75), 0.6, 0.52]), 1, 0.35);
  });
  addEffect(game, 'hatch_close', { levels: [DOCK, CAVE], peak: -3 }, () =>
    inRoom(
      mix(
        [creak(0.4, 110), 0.35],
        [slam(105, 1.2), 1, 0.36],
        [scatter(0.25, 5, () => latch(between(700, 1200))), 0.25, 0.42],
      ),
      1,
      0.35,
    ),
  );
  addEffect(game, 'laser_trip', { levels: [HALL], peak: -9 }, () =>
    inRoom(echoed(shaped(sine(0.1, glide(2400, 1100, 0.1)), swell(0.1, 0.004, 0.03)), 0.12, 0.8, 2), 0.6, 0.3),
  );

  // One audio under two names.
  reseed('alarm');
  const [horn] = levelled([[fitted(alarm(), 2.4)]], -7);
  game.sound('alarm', [DOCK, HALL], ...horn);
  game.sound('flood_warning', [CAVE], ...horn);
  game.sound('alarm_b', [CANTEEN], fitted(mastered(ovenTimer(), -11), 1.6));
  for (const name of ['alarm', 'alarm_b', 'flood_warning']) {
    game.cue(name, group([name]));
    game.cue(name, ambient({ base1: name }));
  }

  game.place([DOCK, HALL, CANTEEN], builders.door('sliding_door', { open: 'door_open', close: 'door_close' }));
  game.place([DOCK, CAVE], builders.door('sea_hatch', { open: 'hatch_open', close: 'hatch_close' }));
  game.place([HALL], builders.laser('tripwire', { triggered: 'laser_trip' }));
}
