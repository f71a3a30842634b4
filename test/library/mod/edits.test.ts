import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { concat, pcmWav, silence, tone } from '../../fixtures/index.ts';
import { filesIn, put, rms, SAMPLE, tempFolder } from '../../helpers.ts';
import { contentsOf, open, pcmOf } from '../open.ts';
import { OpenMod, said } from './build.ts';
import { filesWithContents, toneWav, writeProject } from './project.ts';

const plain = await open(SAMPLE);
const dropped = [
  toneWav(500, { level: 0.01 }),
  pcmWav(concat(tone(500, { frames: 200 }), silence({ seconds: 3 }))),
].map((bytes) => put(join(tempFolder(), 'Take 1.WAV'), bytes));

async function openProject(files) {
  const [path, shown] = [writeProject({ 'notes.txt': '', ...files }), await open(SAMPLE)];
  const mod = new OpenMod(path, shown, plain);
  await mod.refresh({});
  const then = (result) => mod.refresh({}).then(() => result);
  return {
    ...{ path, mod },
    edit: (edit) => mod.edit(edit, (file) => ({ name: 'Take.mp4', readable: dropped[file] })).then(then),
    undo: () => mod.undo().then(then),
    files: () => Object.fromEntries(Object.entries(filesWithContents(path)).filter(([file]) => !file.startsWith('.'))),
    items: async () => (await mod.state()).items.map(({ kind, name }) => `${kind} ${name}`),
    sound: (name) => contentsOf(shown).named(name)[0],
  };
}

test('every edit is undone to the byte, and no file of the user is lost', async () => {
  const own = toneWav(900);
  const project = await openProject({ 'Doors/SNDDdoor_open.aif.wav': own, 'mod.json': '{"gain":{"door_open":1}}' });
  const permutations = [{ sound: 'step9.aif', weight: 1, volume: { min: 1, max: 1 }, pitch: { min: 1, max: 1 } }];
  const states = [];
  for (const edit of [
    { kind: 'replace', sound: 'door_open.aif', file: 0 },
    { kind: 'gain', sound: 'door_open.aif', gain: 3 },
    { kind: 'add', sound: 'clang', use: 'effect', file: 0 },
    { kind: 'group', group: 'steps', edit: { permutations }, variations: [{ sound: 'step9.aif', file: 0 }] },
    { kind: 'remove', sound: 'door_open.aif' },
    { kind: 'group', group: 'steps', edit: null, variations: [] },
  ]) {
    states.push([project.files(), await project.items()]);
    await project.edit(edit);
  }
  expect(Object.keys(states[1][0])).toEqual(['Doors/door_open.wav', 'mod.json', 'notes.txt']);
  expect(states[5][1]).toEqual(['sound clang.aif', 'sound step9.aif', 'group clang', 'impulse clang', 'group steps']);
  expect(Object.keys(project.files())).toEqual(['clang.wav', 'mod.json', 'notes.txt']);
  expect(filesIn(project.path).some((file) => readFileSync(join(project.path, file)).equals(own))).toBe(true);
  for (const state of states.reverse()) {
    await project.undo();
    expect([project.files(), await project.items()]).toEqual(state);
  }
  expect(await project.undo()).toBeNull();
});

test("matching gives the original's loudness, but never clips", async () => {
  const project = await openProject({});
  const level = (sound) => 20 * Math.log10(rms(pcmOf(sound).samples));
  expect(await project.edit({ kind: 'replace', sound: 'door_open.aif', file: 0 })).toContain('with Take.mp4');
  expect(Object.keys(project.files())).toEqual(['door_open.wav', 'notes.txt']);
  await project.edit({ kind: 'matchLoudness', sound: 'door_open.aif' });
  expect(level(project.sound('door_open.aif'))).toBeCloseTo(level(contentsOf(plain).named('door_open.aif')[0]), 0.5);

  await project.edit({ kind: 'replace', sound: 'door_open.aif', file: 1 });
  expect(await project.edit({ kind: 'matchLoudness', sound: 'door_open.aif' })).toContain('without clipping');
  expect((await project.mod.state()).project.report.sounds).toMatchObject([{ gain: 5.9, clipped: 0 }]);
});

test('what another program saved in mod.json is never written over', async () => {
  const project = await openProject({ 'wind.wav': toneWav(500) });
  const path = put(join(project.path, 'mod.json'), '{ "author": "Miller" }');
  await project.edit({ kind: 'gain', sound: 'wind.aif', gain: -1 });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1, author: 'Miller', gain: { 'wind.aif': -1 } });

  put(path, '{ "version": 2 }');
  await expect(project.undo()).rejects.toThrow('changed by another program');
  await expect(project.edit({ kind: 'gain', sound: 'wind.aif', gain: -2 })).rejects.toThrow('newer Oni Sounds');
  expect(readFileSync(path, 'utf8')).toBe('{ "version": 2 }');
});

test.each([
  ['take 3.wav', { kind: 'replace', sound: 'wind.aif' }, ['notes.txt', 'wind.wav']],
  ['clang.wav', { kind: 'add', sound: 'clang', use: 'effect' }, ['clang.wav', 'mod.json', 'notes.txt']],
  ['drip.wav', { kind: 'replace', sound: 'wind.aif' }, ['drip.wav', 'notes.txt', 'wind.wav']],
])('using %s from the project itself leaves nothing that blocks the build', async (file, edit, left) => {
  const project = await openProject({ [file]: toneWav(900) });
  const before = project.files();
  await project.mod.edit({ ...edit, file: 0 }, () => ({ name: file, readable: join(project.path, file) }));
  await project.mod.refresh({});
  expect(Object.keys(project.files())).toEqual(left);
  expect(said((await project.mod.state()).project.report, 'error')).toEqual([]);
  expect(await project.undo()).toContain('.replaced');
  expect(project.files()).toEqual(before);
});

test("a new line whose subtitle the game can't hold is refused, and leaves the project as it was", async () => {
  const project = await openProject({});
  const edit = { kind: 'add', sound: 'hello', use: 'line', subtitle: 'Привет', file: 0 };
  await expect(project.edit(edit)).rejects.toThrow('which has no "П"');
  expect(Object.keys(project.files())).toEqual(['notes.txt']);
});
