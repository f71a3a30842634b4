import { builders, type Instance } from '../builders.ts';
import { addEffect } from '../cues.ts';
import { CANTEEN, CAVE, DOCK, EVERYWHERE, type Game, HALL } from '../game.ts';
import { glide } from '../synth/curves.ts';
import { inRoom, lowpass } from '../synth/effects.ts';
import { between, mix, type Signal } from '../synth/signal.ts';
import { bubble, burst, PLATE, ring, scatter, thump } from '../synth/sources.ts';

/** The heel lands, and then the toe. */
function step(contact: () => Signal): Signal {
  return mix([contact()], [contact(), between(0.35, 0.55), between(0.06, 0.09)]);
}

function onConcrete(): Signal {
  const grit = scatter(0.07, 9, () => burst(0.008, between(1800, 4200), 2));
  return mix([thump(0.11, between(85, 105)), 0.8], [burst(0.07, between(650, 900), 1.5), 0.8], [grit, 0.22]);
}

function onMetal(): Signal {
  return mix(
    [thump(0.12, between(75, 90)), 0.7],
    [ring(0.5, between(205, 240), PLATE), 0.7],
    [burst(0.025, 2600), 0.4],
  );
}

export function splash(seconds: number): Signal {
  const bubbles = scatter(seconds, Math.round(seconds * 60), () => bubble(between(400, 2200)));
  return mix(
    [burst(seconds * 1.3, glide(900, 2600, 0.15), 1, 0.025), 0.8],
    [bubbles, 0.6, 0.03],
    [bubble(between(170, 230)), 0.5],
  );
}

export function addSteps(game: Game): void {
  const takes = { count: 4, peak: -9 };
  addEffect(game, 'step', { ...takes, cue: 'steps', levels: [DOCK, HALL, CANTEEN] }, () =>
    inRoom(step(onConcrete), 0.4, 0.18),
  );
  addEffect(game, 'step_metal', { ...takes, cue: 'steps_metal', levels: [DOCK, HALL] }, () =>
    inRoom(step(onMetal), 0.6, 0.25),
  );
  addEffect(game, 'step_water', { ...takes, cue: 'steps_water', levels: [DOCK, CAVE] }, () =>
    inRoom(
      lowpass(
        step(() => splash(0.3)),
        5000,
      ),
      0.7,
      0.25,
    ),
  );
  game.place(EVERYWHERE, impacts());
}

/** A game has one table of impacts, so the weapon's and the fight's are here too. */
function impacts(): Instance {
  const table = {
    Footstep: { Concrete: 'steps', Metal: 'steps_metal', Water: 'steps_water' },
    Rivet: { Metal: 'rivet_hit_metal', Water: 'rivet_hit_water' },
    Fist: { Robot: 'punch', Shield: 'block' },
    Pan: { Robot: 'pan_hit' },
  };
  return builders.impactEffects(
    Object.entries(table).flatMap(([impact, materials]) =>
      Object.entries(materials).map(([material, impulse]) => ({ impact, material, impulse })),
    ),
  );
}
