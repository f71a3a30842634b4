import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCalls } from '../../../../shared/formats/scripts/calls.ts';
import { scriptLine } from '../../../../shared/formats/scripts/commands.ts';

const read = (scripts) =>
  readCalls(
    Object.entries(typeof scripts === 'string' ? { 'a/main': scripts } : scripts).map(([name, text]) => {
      return { file: `IGMD/${name}.bsl`, text };
    }),
  );
const targets = (scripts) => read(scripts).calls.map(({ target }) => target);
const sites = (scripts) => read(scripts).calls.map(({ scene, line, target }) => `${scene}:${line} ${target}`);

test.each([
  ['sound_music_start theme 0.75', ['theme']],
  ['SOUND_Dialog_Play_Block("Two Words");', ['Two Words']],
  ['sound_ambient_volume (wind, 0.5, 2)', ['wind']],
  ['if (x) { sound_ambient_stop a; sound_dialog_play_interrupt b }', ['a', 'b']],
  ['if ((x eq 1) and (y eq 2)) sound_dialog_play a\nelse sound_dialog_play b', ['a', 'b']],
  ['sound_music_stop a# sound_music_stop b', ['a']],
  ['\xef\xbb\xbfsound_dialog_play a', ['a']],
  ['sound_dialog_play\xc2\xa0a', ['a']],
  ['chr_talk Griffin c12_01 100 0 happy', ['c12_01']],
  ['chr_talk(0, "c12_01", 100, 0)', ['c12_01']],
  ['sound_dialog_play(\n  # the first line\n  "a"\n);', ['a']],
  ['sound_dialog_play\n\n("a")', ['a']],
  ['fork sound_dialog_play a\nschedule sound_impulse_play("b") at 60', ['a', 'b']],
  ['sound_dialog_play("a"\nsound_dialog_play("b\nsound_dialog_play c', ['a', 'b', 'c']],
  ['# sound_dialog_play a', []],
  ['dprint "sound_dialog_play a"', []],
  ['dprint sound_music_stop done', []],
  ['sound_dialog_play_block pause', []],
  ['sound_dialog_play_block\nsleep 10', []],
  ['sound_dialog_play_block();', []],
  ['sound_dialog_play_block # wait', []],
  ['my_sound_dialog_play a', []],
  ['func void say(string line) {\nsound_dialog_play(line)\n}', []],
  ['var string song;\nsound_music_start song', []],
])('%j names %j', (script, names) => expect(targets(script)).toEqual(names));

test.each([
  ['var string s = "a"; func f { sound_music_start s }', ['a']],
  ['var string s = "a"; func f { sound_music_start "s" }', ['s']],
  ['var int alarm = 0; func f { sound_ambient_start alarm }', ['alarm']],
  ['func f { var string s = "a" }\nfunc g { sound_music_start s }', ['s']],
  ['var string s = "a"; func f { var string s = "b"; sound_music_start s }', ['b']],
  ['var string s="a"; func f { s="b" } func g { sound_music_start s }', ['a', 'b']],
  ['var string s; func f { s = "a"; sound_dialog_play s; s = "b"; sound_dialog_play s }', ['a', 'b']],
  ['func f { var string s = "a"; if (x) { s = "b" } sound_dialog_play s }', ['a', 'b']],
  ['func f { var string s = "a"; if (x)\ns = "b"\nsound_dialog_play s }', ['a', 'b']],
  ['func f { var string s; if (x) { s = "a" } else { s = "b"; sound_dialog_play s } }', ['b']],
  [
    'var string s; func f { s = "a"; g(); sound_dialog_play s } func g { h } func h { s = "b" } func i { s = "c" }',
    ['a', 'b'],
  ],
  ['var string s; func set(string to) { s = to } func f { set("a"); sound_music_start s }', ['a']],
  ['func string pick { if (x) { return "a" } return "b" } func f { sound_dialog_play(pick()) }', ['a', 'b']],
  ['func f(string s) { sound_dialog_play s; f(s); f("a") }', ['a']],
  ['var string a = b; var string b = a; func f { sound_dialog_play a }', []],
])('%j leads to %j', (script, names) => expect(targets(script)).toEqual(names));

test('a name that is handed down belongs to the scene that hands it over', () => {
  const script = [
    'func void say(int pause, string line) { sound_dialog_play(line); sleep(pause) }',
    'func void shout(string line) { say(0, line) }',
    'func\nvoid\nIntro\n(void)\n{',
    'say(30, "second")',
    'sound_dialog_play first',
    'fork shout third',
    '}',
  ];
  expect(sites(script.join('\n'))).toEqual(['Intro:8 second', 'Intro:9 first', 'Intro:10 third']);
});

test('the scripts of a folder share names with each other and with the global folder, and with no other', () => {
  const { calls } = read({
    'Global/common':
      'var string theme = "g"\nfunc say(string s) { sound_dialog_play s }\nfunc play { sound_music_start own }',
    'lab/a': 'var string own = "lab_song"; var string here = "h"',
    'lab/b': 'func f { sound_music_start theme; sound_music_start here; say("hello") }',
    'roof/a': 'func f { sound_music_start here }',
  });
  expect(calls.map(({ file, target }) => `${file} ${target}`)).toEqual([
    'IGMD/Global/common.bsl lab_song',
    'IGMD/lab/b.bsl g',
    'IGMD/lab/b.bsl h',
    'IGMD/lab/b.bsl hello',
    'IGMD/roof/a.bsl here',
  ]);
});

test.each(['\r\n', '\n', '\r'])('a call has its first line and its own words, where lines end at %j', (end) => {
  const script = ['# one', '', 'func main {', '\tSound_Impulse_Play(', '\t\t"Hit" ) # ouch', '}'].join(end);
  expect(read(script).calls).toEqual([
    {
      file: 'IGMD/a/main.bsl',
      scene: 'main',
      line: 4,
      quote: 'Sound_Impulse_Play( "Hit" ) # ouch',
      command: 'sound_impulse_play',
      kind: 'impulse',
      target: 'Hit',
    },
  ]);
});

test('a script whose variables are too tangled is one problem, and its plain calls stay', () => {
  const tangle = 'if (x) { s = "n" } sound_dialog_play s\n'.repeat(3000);
  const { calls, problems } = read({
    'a/tangle': `func f { var string s\n${tangle}sound_music_start plain }`,
    'a/good': 'var string t = "fine"; func g { sound_music_start t }',
  });
  expect(problems).toEqual([{ file: 'IGMD/a/tangle.bsl', cause: expect.stringMatching(/steps.*over the limit/) }]);
  expect(calls.slice(-2).map(({ target }) => target)).toEqual(['plain', 'fine']);
});

test('any run of words and marks gives calls that lie in the script', () => {
  const token = fc.constantFrom(...'func var string if else return f s = ( ) { } ; , " # \n chr_talk'.split(' '));
  const property = fc.property(fc.array(token, { maxLength: 60, size: 'max' }), (tokens) => {
    const script = `${tokens.join(' ')}\n;}\nfunc last { sound_music_start end }`;
    expect(read(script).calls.at(-1)).toMatchObject({ target: 'end', line: script.split('\n').length });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each(['plain', '01_line', 'a;b#c'])('a ready line for %s reads back', (name) => {
  for (const use of ['dialogue', 'music', 'other']) expect(targets(scriptLine('ambient', name, use))).toEqual([name]);
  expect(read(scriptLine('impulse', name, 'other')).calls).toMatchObject([{ kind: 'impulse', target: name }]);
});
