import { CANTEEN, CAVE, DOCK, HALL } from '../game.ts';

export interface Level {
  level: number;
  title: string;
  folder: string;
  /** The statements of each function. A statement of the form `Speaker: words` becomes a call that plays that line. */
  scenes: Record<string, string[]>;
}

export const LEVELS: Level[] = [
  {
    level: DOCK,
    title: 'The Loading Dock',
    folder: 'dock',
    scenes: {
      wake_up: [
        'sound_ambient_start atm_dock 1.0',
        'Alpha: Wake up, Wren. The tide is rising, and the turbines have stopped.',
        'Wren: I am a cleaning robot. Is there nobody else?',
        'Alpha: There was a cook. He took the master fuse, and he locked the door.',
        'Wren: What does a cook want with a fuse?',
        'sound_music_start mus_theme 0.75',
        'Alpha: He is building a larger oven. Take your rivet gun.',
        'Wren: Fine. But I am not mopping up afterwards.',
      ],
      break_in: [
        'sound_impulse_play door_locked',
        'sound_ambient_start alarm 1.0',
        'Alpha: The door will not open. Try the sea hatch.',
        'sound_ambient_stop alarm',
        'sound_music_stop mus_theme',
      ],
    },
  },
  {
    level: CAVE,
    title: 'The Sea Cave',
    folder: 'cave',
    scenes: {
      wade_in: [
        'sound_ambient_start atm_cave 1.0',
        'Alpha: The water is deep here. Keep your battery dry.',
        'sound_ambient_start flood_warning 0.6',
      ],
    },
  },
  {
    level: HALL,
    title: 'Turbine Hall',
    folder: 'turbines',
    scenes: { checkpoint: ['Sentry: Halt. This hall is closed for cleaning.', 'Wren: I know. I am the cleaning.'] },
  },
  {
    level: CANTEEN,
    title: 'The Canteen',
    folder: 'canteen',
    scenes: {
      showdown: [
        'sound_impulse_play dinner_bell',
        'Fry: The kitchen is closed, little mop.',
        'Wren: Give back the fuse, Fry. The whole town is in the dark.',
        'sound_music_start mus_theme 1.0',
        'Fry: Forty years of soup. Tonight, I bake!',
        'Wren: Then I hope you like your rivets well done.',
        'sound_ambient_start alarm_b 0.8',
      ],
      lights_on: [
        'sound_ambient_stop alarm_b',
        'sound_music_stop mus_theme',
        'Fry: My cake. It has fallen.',
        'Wren: There is always soup.',
        'Alpha: The turbines are turning. Good night, Wren.',
      ],
    },
  },
];
