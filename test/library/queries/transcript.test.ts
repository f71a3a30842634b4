import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { exportSounds, sceneExport, transcriptOf, transcriptReport } from '../../../electron/library/library.ts';
import { transcriptText } from '../../../shared/transcript.ts';
import { ambient, character, group, noise, scriptFolder, sound, subtitles } from '../../fixtures/index.ts';
import { filesIn, put, readWavFile, SAMPLE, tempFolder } from '../../helpers.ts';
import { build } from '../mod/build.ts';
import { toneWav } from '../mod/project.ts';
import { exportTo, open, writeGame } from '../open.ts';

const LINES = ['c01_01_01ada', 'c01_01_02bo', 'c01_01_03ada', 'c01_01_04_crash', 'c01_01_05bo', 'grunt'];
const SCRIPT = `
func void say(string line) { sound_dialog_play(line) }
func void intro(void) {
  chr_talk Bo c01_01_02bo 60 0
  sound_music_start theme 0.7
  say("c01_01_01ada")
  sound_dialog_play nowhere
  sound_dialog_play c01_01_04_crash
  sound_dialog_play c01_01_02bo
  sound_music_stop theme
}
func void outro(void) { sound_dialog_play c01_01_05bo }`;
const take = (seed, frames = 11025) => ({ codec: 'pcm16', samples: noise(seed, { frames }) });

let install, entries;
beforeAll(async () => {
  const folder = writeGame({
    0: [
      ...LINES.flatMap((name) => [group(name), ambient(name, { flags: 3 })]),
      ...[group('theme'), ambient('theme'), sound('theme.aif'), character('bo', { taunt: 'grunt' })],
      subtitles({
        '01_01_01': 'Ada:  =1+1, "two"',
        '01_01_02': 'Bo:  Hello.',
        '01_01_03': 'Ada:  Cut.',
        lone: 'Alone.',
      }),
    ],
    1: [scriptFolder('pier'), ...LINES.map((name, i) => sound(`${name}.aif`, take(i)))],
    2: [scriptFolder('cave'), sound('c01_01_02bo.aif', take(9, 22050)), sound('lone.aif', take(8))],
  });
  put(join(folder, 'IGMD/pier/main.bsl'), SCRIPT);
  put(join(folder, 'IGMD/cave/main.bsl'), 'func intro { sound_dialog_play c01_01_02bo }');
  install = await open(folder);
  entries = await install.read(transcriptOf);
});

test("each level has its scenes in the script's order, then the lines that no script plays", () => {
  expect(transcriptText(entries, (level) => `Level ${level}`).filter(Boolean)).toEqual([
    'Level 1',
    'intro (pier/main.bsl)',
    '  Bo: Hello. (0.50 s)',
    '  [Music: theme]',
    '  Ada: =1+1, "two" (0.50 s)',
    '  [No subtitle: nowhere] (missing)',
    '  [Effect: c01_01_04_crash] (0.50 s)',
    '  Bo: Hello. (0.50 s)',
    'outro (pier/main.bsl)',
    '  [No subtitle: c01_01_05bo] (0.50 s)',
    'Not in a script',
    '  Ada: Cut. (0.50 s)',
    'Level 2',
    'intro (cave/main.bsl)',
    '  Bo: Hello. (1.00 s)',
    'Not in a script',
    '  Alone. (0.50 s)',
  ]);
});

test('the rows leave out music, and text stays text in a spreadsheet', async () => {
  expect(JSON.parse(transcriptReport(await install.read(transcriptOf, 2), 'json'))).toEqual([
    {
      level: 2,
      file: 'IGMD/cave/main.bsl',
      scene: 'intro',
      line: 1,
      cue: 'c01_01_02bo',
      sound: 'c01_01_02bo.aif',
      speaker: 'Bo',
      text: 'Hello.',
      seconds: 1,
    },
    {
      level: 2,
      file: null,
      scene: null,
      line: null,
      cue: null,
      sound: 'lone.aif',
      speaker: null,
      text: 'Alone.',
      seconds: 0.5,
    },
  ]);
  const [header, , second] = parse(transcriptReport(entries, 'csv'), { bom: true });
  expect(header.join()).toBe('level,file,scene,line,cue,sound,speaker,text,seconds');
  expect(second.slice(2)).toEqual(['intro', '6', 'c01_01_01ada', 'c01_01_01ada.aif', 'Ada', `'=1+1, "two"`, '0.5']);
});

test("a scene's files are numbered in order, each with its own level's recording", async () => {
  const folder = tempFolder();
  const { ids, options } = sceneExport(entries, ({ scene }) => scene === 'intro', false);
  await exportSounds(install, ids, folder, options);
  expect(filesIn(folder)).toEqual([
    'level1/intro/01_c01_01_02bo.wav',
    'level1/intro/02_c01_01_01ada.wav',
    'level1/intro/04_c01_01_04_crash.wav',
    'level1/intro/05_c01_01_02bo.wav',
    'level2/intro/01_c01_01_02bo.wav',
  ]);
  expect(readWavFile(join(folder, 'level2/intro/01_c01_01_02bo.wav')).samples).toEqual(take(9, 22050).samples);
});

test('the category is a folder, a tag and a column of the manifest', async () => {
  const { folder } = await exportTo(install, { query: 'theme OR crash OR grunt', folders: 'category', manifest: true });
  expect(filesIn(folder)).toEqual([
    'dialogue/grunt.wav',
    'effect/c01_01_04_crash.wav',
    'manifest.csv',
    'music/theme.wav',
  ]);
  expect(readWavFile(join(folder, 'music/theme.wav')).chunks.LIST.toString('latin1')).toContain('IGNR\x06\0\0\0music');
  const rows = parse(readFileSync(join(folder, 'manifest.csv')), { bom: true, columns: true });
  expect(rows.map(({ category }) => category)).toEqual(['dialogue', 'effect', 'music']);
});

test("a line is missing in a level that doesn't store its sound, unless its script is global", async () => {
  const folder = writeGame({
    0: [group('hello'), ambient('hello', { flags: 3 })],
    1: [scriptFolder('pier')],
    2: [sound('hello.aif')],
  });
  for (const name of ['pier', 'global']) put(join(folder, `IGMD/${name}/a.bsl`), 'func a { sound_dialog_play hello }');
  expect(await (await open(folder)).read(transcriptOf)).toMatchObject([
    { level: 0, sound: 'hello.aif' },
    { level: 1, cue: 'hello', sound: null },
  ]);
});

test("a package's line is listed once, though it is there for two platforms", async () => {
  const project = { 'hello.wav': toneWav(500), 'c01_01_01alpha.wav': toneWav(700) };
  const settings = JSON.stringify({ newSounds: { 'hello.aif': { use: 'line', subtitle: 'Hello.' } } });
  const { path } = await build(await open(SAMPLE), { ...project, 'mod.json': settings });
  const lines = await (await open(path)).read(transcriptOf);
  expect(lines.map(({ sound }) => sound).sort()).toEqual(['c01_01_01alpha.aif', 'hello.aif']);
});
