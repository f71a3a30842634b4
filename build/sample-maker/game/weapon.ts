import { builders } from '../builders.ts';
import { addEffect } from '../cues.ts';
import { CAVE, EVERYWHERE, type Game } from '../game.ts';
import { decay, glide, swell } from '../synth/curves.ts';
import { driven, inRoom, lowpass } from '../synth/effects.ts';
import { chime, hertzOf, pluck } from '../synth/instruments.ts';
import { between, type Layer, mix, shaped, type Signal } from '../synth/signal.ts';
import { BAR, burst, hiss, motor, ring, sine, thump, whoosh } from '../synth/sources.ts';
import { latch } from './doors.ts';
import { splash } from './steps.ts';

function shot(): Signal {
  const blast = driven(
    mix([burst(0.22, glide(between(2600, 3400), 450, 0.09), 0.8)], [thump(0.25, between(62, 74)), 0.9]),
    2.5,
  );
  const action = mix(
    [ring(0.3, between(1150, 1300), BAR), 0.18],
    [hiss(0.35, 3400), 0.16, 0.05],
    [latch(1000), 0.2, between(0.15, 0.18)],
  );
  return inRoom(lowpass(mix([blast], [action]), 6000), 0.8, 0.3);
}

function ricochet(): Signal {
  const whine = shaped(sine(0.55, glide(between(2800, 3600), between(900, 1300), 0.5)), decay(0.7, 0.02));
  return inRoom(
    mix(
      [burst(0.03, 2800)],
      [ring(0.35, between(620, 800), BAR), 0.7],
      [shaped(whine, swell(0.55, 0.01, 0.2)), 0.35, 0.02],
    ),
    0.6,
    0.3,
  );
}

function jingle(instrument: typeof chime, notes: string, gap: number): Signal {
  return inRoom(
    mix(...notes.split(' ').map((note, index): Layer => [instrument(hertzOf(note), gap), 1, index * gap])),
    0.9,
    0.3,
  );
}

/** Wren's rivet gun, and what the game plays when she finds things. */
export function addWeapon(game: Game): void {
  const levels = EVERYWHERE;
  addEffect(game, 'rivet_shot', { levels, peak: -2, count: 3 }, shot);
  addEffect(game, 'rivet_hit_metal', { levels, peak: -7, count: 2 }, ricochet);
  addEffect(game, 'rivet_hit_water', { levels: [CAVE], peak: -8 }, () =>
    inRoom(mix([burst(0.03, 1800), 0.7], [splash(0.5)]), 0.8, 0.3),
  );
  addEffect(game, 'rivet_flyby', { levels, peak: -12 }, () =>
    mix(
      [whoosh(0.35, 2200)],
      [
        shaped(
          sine(0.35, (time) => 1500 - 450 * Math.tanh((time - 0.16) * 30)),
          swell(0.35, 0.17),
        ),
        0.3,
      ],
    ),
  );
  addEffect(game, 'rivet_empty', { levels, peak: -11 }, () =>
    inRoom(mix([latch(1400)], [latch(1050), 0.6, 0.07], [hiss(0.15, 3000), 0.2]), 0.3, 0.15),
  );
  addEffect(game, 'rivet_reload', { levels, peak: -7 }, () =>
    inRoom(
      mix(
        [latch(900)],
        [whoosh(0.22, 1600), 0.3, 0.1],
        [latch(560), 1, 0.36],
        [motor(0.5, 310), 0.3, 0.45],
        [latch(1250), 0.7, 0.95],
      ),
      0.4,
      0.15,
    ),
  );
  addEffect(game, 'cell_found', { levels, peak: -10 }, () => jingle(pluck, 'A4 D5 A5', 0.06));
  addEffect(game, 'objective_new', { levels, peak: -10 }, () => jingle(chime, 'A4 E5', 0.16));
  addEffect(game, 'objective_done', { levels, peak: -10 }, () => jingle(chime, 'D5 F#5 A5 D6', 0.11));

  game.place(
    levels,
    builders.weapon('rivet_gun', { empty: 'rivet_empty' }),
    builders.particle('rivet', { flyBy: 'rivet_flyby', events: { create: [{ impulse: 'rivet_shot' }] } }),
    builders.gameSettings('game_settings', { 8: 'cell_found', 12: 'objective_new', 14: 'objective_done' }),
  );
}
