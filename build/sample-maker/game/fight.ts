import { builders } from '../builders.ts';
import { addEffect } from '../cues.ts';
import { CANTEEN, EVERYWHERE, type Game, HALL } from '../game.ts';
import { glide, swell, wander } from '../synth/curves.ts';
import { bandpass, driven, inRoom, lowpass } from '../synth/effects.ts';
import { between, type Curve, mix, normalised, shaped, type Signal, TURN, valueOf } from '../synth/signal.ts';
import { BAR, burst, motor, PLATE, ring, saw, scatter, thump, whoosh } from '../synth/sources.ts';

function blow(hertz: number): Signal {
  const impact = driven(mix([thump(0.22, hertz)], [burst(0.1, between(900, 1400), 0.8), 0.9]), 2.2);
  return lowpass(mix([impact], [ring(0.25, hertz * between(4, 5), PLATE), 0.3]), 5000);
}

function looseParts(seconds: number, count: number): Signal {
  return scatter(seconds, count, () => ring(0.16, between(600, 1900), BAR));
}

/** A machine's "ow": a buzz through two formants that close. `size` is 1 for a small one. */
function cry(seconds: number, hertz: Curve, size: number): Signal {
  const waver = wander(0.95, 1.05, 22);
  const buzz = saw(seconds, (time) => valueOf(hertz, time) * waver(time));
  const formant = (from: number, to: number): Signal => bandpass(buzz, glide(from / size, to / size, seconds * 1.5), 5);
  const mouth = mix([formant(1100, 480)], [formant(1900, 1000), 0.7]);
  return normalised(
    shaped(mouth, (time) => swell(seconds, 0.012, seconds / 2)(time) * (1 + 0.4 * Math.sin((TURN * 60 * time) / size))),
  );
}

function collapse(hertz: number, size: number): Signal {
  const fall = mix([blow(70 / size)], [blow(85 / size), 0.6, 0.17], [looseParts(0.7, 14), 0.35, 0.05]);
  return inRoom(
    mix([cry(1.3, glide(hertz, hertz / 6, 1.4), size), 0.7], [motor(1.2, 200 / size), 0.15], [fall, 1, 1.1]),
    0.8,
    0.25,
  );
}

export function addFight(game: Game): void {
  const [fights, boss] = [[HALL, CANTEEN], [CANTEEN]];
  const inHall = (dry: Signal): Signal => inRoom(dry, 0.5, 0.2);
  addEffect(game, 'swing', { levels: fights, peak: -11, count: 3 }, (take) =>
    inHall(mix([whoosh(0.26 + take * 0.05, 1100 - take * 220)], [motor(0.2, 340), 0.1])),
  );
  addEffect(game, 'punch', { levels: fights, peak: -3, count: 4 }, () =>
    inHall(mix([blow(between(70, 100))], [looseParts(0.12, 3), 0.12, 0.03])),
  );
  addEffect(game, 'block', { levels: fights, peak: -6, count: 2 }, () =>
    inHall(mix([ring(0.3, between(380, 470), BAR)], [burst(0.04, 2000), 0.8], [thump(0.1, 130), 0.6])),
  );
  addEffect(game, 'pan_hit', { levels: boss, peak: -3, count: 2 }, (take) =>
    inHall(mix([ring(1.5, 392 + take * 70, PLATE)], [blow(110), 0.45])),
  );
  addEffect(game, 'wren_hurt', { levels: EVERYWHERE, peak: -8, count: 3 }, (take) =>
    inHall(cry(0.24 + take * 0.07, glide(between(560, 700), 330, 0.3), 1)),
  );
  addEffect(game, 'wren_death', { levels: EVERYWHERE, peak: -4 }, () => collapse(640, 1));
  addEffect(game, 'fry_hurt', { levels: boss, peak: -6, count: 2 }, (take) =>
    inHall(driven(cry(0.4 + take * 0.12, glide(between(130, 160), 70, 0.4), 1.5), 2)),
  );
  addEffect(game, 'fry_death', { levels: boss, peak: -3 }, () => collapse(190, 1.5));

  const moves = [
    { kind: 'Punch', impulse: 'swing' },
    { kind: 'Reload Pistol', impulse: 'rivet_reload' },
  ];
  game.place(
    EVERYWHERE,
    builders.character('wren', { 'light hurt': 'wren_hurt', 'heavy hurt': 'wren_hurt', death: 'wren_death' }),
    builders.moveSounds('Wren', moves),
  );
  game.place([HALL], builders.character('sentry', { alert: 'sentry_alert' }));
  game.place(
    boss,
    builders.character('fry', { 'heavy hurt': 'fry_hurt', death: 'fry_death', taunt: 'fry_taunt' }),
    builders.animation('FRYpan_swing', { 6: 'swing', 19: 'pan_hit' }),
  );
}
