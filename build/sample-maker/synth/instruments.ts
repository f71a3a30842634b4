import { decay, glide, swell } from './curves.ts';
import { driven, lowpass } from './effects.ts';
import { type Layer, mix, shaped, type Signal, TURN } from './signal.ts';
import { burst, modulated, saw, sine, thump } from './sources.ts';

export type Instrument = (hertz: number, seconds: number) => Signal;

/** Of a note such as `C#4`. */
export function hertzOf(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + Number(note[1] === '#') - Number(note[1] === 'b');
  return 440 * 2 ** ((semitone - 9) / 12 + Number(note.at(-1)) - 4);
}

export const pad: Instrument = (hertz, held) => {
  const seconds = held + 0.5;
  const voices = [0.996, 1, 1.0045].map((detune): Layer => [saw(seconds, hertz * detune), 0.33]);
  const opening = swell(seconds, seconds / 2);
  return shaped(
    lowpass(mix(...voices), (time) => 550 + 750 * opening(time)),
    swell(seconds, 0.3, 0.6),
  );
};

export const bass: Instrument = (hertz, seconds) => {
  const growl = lowpass(saw(seconds, hertz), glide(1300, 220, 0.2), 1.6);
  return shaped(mix([growl, 0.6], [sine(seconds, hertz), 0.7]), swell(seconds, 0.005, 0.06));
};

export const pluck: Instrument = (hertz) => shaped(modulated(0.6, hertz, 2, glide(1.6, 0.1, 0.15)), decay(0.6, 0.003));

export const chime: Instrument = (hertz) => shaped(modulated(1.8, hertz, 3.5, glide(1, 0, 0.6)), decay(1.8, 0.003));

export const lead: Instrument = (hertz, held) => {
  const seconds = held + 0.1;
  const vibrato = (time: number): number => hertz * (1 + 0.007 * Math.min(1, time / 0.5) * Math.sin(TURN * 5.3 * time));
  const reed = lowpass(saw(seconds, vibrato), glide(hertz * 5, hertz * 2.6, 0.5), 1.2);
  return shaped(mix([reed, 0.6], [sine(seconds, vibrato), 0.5]), swell(seconds, 0.03, 0.16));
};

export const kick = (): Signal => driven(mix([thump(0.42, 54)], [burst(0.02, 1800), 0.15]), 1.5);
export const snare = (): Signal => lowpass(mix([thump(0.16, 175), 0.6], [burst(0.26, 2100, 0.8), 0.9]), 5500);
export const hat = (): Signal => burst(0.07, 6000, 2.5);
