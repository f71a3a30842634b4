import { ambient, group } from '../cues.ts';
import { EVERYWHERE, type Game } from '../game.ts';
import { swell } from '../synth/curves.ts';
import { echoed, inRoom } from '../synth/effects.ts';
import { bass, chime, hat, hertzOf, type Instrument, kick, lead, pad, pluck, snare } from '../synth/instruments.ts';
import { joinable, seamOf } from '../synth/loop.ts';
import { fitted, levelled } from '../synth/master.ts';
import { type Layer, mix, reseed, shaped, type Signal } from '../synth/signal.ts';

/** At 105 beats a minute, an eighth is a whole number of frames. */
const EIGHTH = 30 / 105;
const BAR = EIGHTH * 8;
const CHORDS: Record<string, string> = {
  Dm: 'D2 D3 A3 D4 F4 A4',
  Bb: 'Bb1 D3 Bb3 D4 F4 Bb4',
  F: 'F2 F3 A3 C4 F4 A4',
  Gm: 'G1 D3 Bb3 D4 G4 Bb4',
  A: 'A1 E3 A3 C#4 E4 A4',
};
/** The last bar of every part. Its pad and plucks are the seam, which rings on into whatever part follows. */
const TURNAROUND = 'A';

// A line has a word for each eighth: a note starts, a dash holds it, and a dot is a rest.
const PARTS = [
  { chords: 'Dm Bb F', drums: true, on: chime, line: '. . . . . . . . . . . . D5 . F5 . C5 . . . A4 . . .' },
  {
    chords: 'Dm F Gm',
    drums: true,
    on: lead,
    line: 'D5 - - E5 F5 - A5 - G5 - - F5 C5 - - - D5 - - F5 G5 - Bb5 - A5 - - - . . . .',
  },
  {
    chords: 'Bb Gm Dm',
    drums: true,
    on: lead,
    line: 'F5 - D5 - Bb4 - D5 F5 G5 - - - D5 - Bb4 - A4 - D5 E5 F5 - E5 D5 C#5 - E5 - . . . .',
  },
  {
    chords: 'Gm Dm Bb',
    drums: false,
    on: chime,
    line: 'Bb5 . . A5 G5 . D5 . F5 . . E5 D5 . A4 . D5 . . F5 Bb5 . A5 .',
  },
];

function played(instrument: Instrument, line: string): Signal {
  const words = line.split(' ');
  const notes = words.flatMap((word, at): Layer[] => {
    const eighths = 1 + [...words.slice(at + 1), '.'].findIndex((next) => next !== '-');
    return word.length > 1 ? [[instrument(hertzOf(word), eighths * EIGHTH), 1, at * EIGHTH]] : [];
  });
  return mix(...notes);
}

function struck(drum: () => Signal, pattern: string): Signal {
  return mix(
    ...[...pattern].flatMap((mark, at): Layer[] =>
      mark === '.' ? [] : [[drum(), mark === 'X' ? 1 : 0.45, (at * EIGHTH) / 2]],
    ),
  );
}

function byBar(chords: string, bar: (notes: string[], index: number) => Signal): Signal {
  return mix(...chords.split(' ').map((chord, index): Layer => [bar(CHORDS[chord].split(' '), index), 1, index * BAR]));
}

function pads(notes: string[], seconds: number): Signal {
  return mix(...notes.slice(1, 5).map((note): Layer => [pad(hertzOf(note), seconds)]));
}

/** One channel. The pads are detuned anew for each, and the echoes fall at different times, which makes it wide. */
function harmony(chords: string, channel: number): Signal {
  const plucks = byBar(chords, (notes) => played(pluck, [2, 4, 5, 3, 4, 5, 3, 4].map((note) => notes[note]).join(' ')));
  const echoes = echoed(plucks, EIGHTH * (channel ? 1.5 : 0.5), 0.38, 2);
  return inRoom(mix([byBar(chords, (notes) => pads(notes, BAR)), 0.11], [echoes, 0.12]), 1.6, 0.45);
}

function rhythm(chords: string, drums: boolean): Signal {
  return byBar(`${chords} ${TURNAROUND}`, ([root], index) => {
    const last = index === chords.split(' ').length;
    const line = played(bass, (drums ? 'R - . R R - R R' : 'R - - - - - - R').replaceAll('R', root));
    if (!drums && !last) return mix([line, 0.2], [struck(hat, '..x...x...x...x.'), 0.05]);
    const snares = inRoom(struck(snare, last ? '....X.....x.XxX.' : '....X.......X..x'), 0.4, 0.2);
    return mix(
      [line, 0.26],
      [struck(kick, 'X.....x.X.x.....'), 0.42],
      [snares, 0.3],
      [struck(hat, 'x.X.x.X.x.X.x.Xx'), 0.06],
    );
  });
}

function ending(channel: number): Signal {
  const notes = CHORDS.Dm.split(' ');
  const chimes = echoed(played(chime, 'D5 . A4 . F4 . D4'), EIGHTH * (channel ? 1.5 : 1), 0.35, 2);
  const wet = inRoom(mix([pads(notes, BAR * 1.5), 0.13], [chimes, 0.16]), 2, 0.5);
  const low = shaped(bass(hertzOf(notes[0]), BAR * 1.5), swell(BAR * 1.5, 0.001, BAR * 1.4));
  return mix([wet], [low, 0.28], [kick(), 0.45]);
}

export function addMusic(game: Game): void {
  reseed('mus_theme');
  const stereo = (make: (channel: number) => Signal): Signal[] => [0, 1].map(make);
  const seams = [0, 1].map((channel) => seamOf(harmony(TURNAROUND, channel), BAR));
  const opening = rhythm('Dm Bb', false);
  const intro = stereo((channel) => {
    const own = mix([harmony('Dm Bb', channel)], [shaped(opening, swell(BAR * 4, BAR * 2.5, 0.01))]);
    return joinable(shaped(own, swell(BAR * 4, 1.2, 0.01)), BAR * 3, { before: seams[channel].before });
  });
  const loops = PARTS.map(({ chords, drums, on, line }) => {
    const [centre, tune] = [rhythm(chords, drums), played(on, line)];
    return stereo((channel) => {
      const own = mix([harmony(chords, channel)], [centre], [inRoom(tune, 1.4, 0.4), 0.18]);
      return joinable(own, BAR * 4, seams[channel]);
    });
  });
  const outro = stereo((channel) =>
    fitted(
      shaped(mix([ending(channel)], [seams[channel].after]), (time) => Math.min(1, (BAR * 2.2 - time) / 0.5)),
      BAR * 2.2,
    ),
  );

  const parts = loops.map((_, index) => `mus_theme${index + 1}`);
  const names = ['mus_theme_in', ...parts, 'mus_theme_out'];
  levelled([intro, ...loops, outro], -3).forEach((channels, index) =>
    game.sound(names[index], EVERYWHERE, ...channels),
  );
  game.cue('mus_theme_in', group(['mus_theme_in'], { channels: 2 }));
  game.cue('mus_theme', group(parts, { channels: 2 }));
  game.cue('mus_theme_out', group(['mus_theme_out'], { channels: 2 }));
  game.cue('mus_theme', ambient({ in: 'mus_theme_in', base1: 'mus_theme', out: 'mus_theme_out' }));
}
