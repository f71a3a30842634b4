import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, cueProgram, detailsOf, transcriptOf, userSounds } from '../../../electron/library/library.ts';
import { listUsers } from '../../../electron/library/queries/users.ts';
import { chunk } from '../../../electron/library/play/output.ts';
import { userKey } from '../../../shared/uses/users.ts';
import * as build from '../../fixtures/index.ts';
import { ambient, group, impulse, levelTitle, sound, subtitles, tone, writeOni } from '../../fixtures/index.ts';
import { filesIn, tempFolder } from '../../helpers.ts';
import { contentsOf, open, pcmOf, writeGame } from '../open.ts';

// Little audio, so that most changes land in a header or a cue.
const samples = tone(440, { frames: 128 });
const instances = [
  sound('a.aif', { samples }),
  sound('b.aif', { samples, channels: 2 }),
  group('a', { permutations: ['a.aif', 'b.aif'] }),
  ambient('a', { detail: 'a', in: 'a', out: 'a' }),
  impulse('a', { alternate: 'a' }),
  subtitles({ a: 'Hello' }),
  levelTitle(0, 'Title'),
];

const users = [
  ...instances.slice(2, 5),
  build.scriptFolder('yard'),
  build.door('a', { open: 'a' }),
  build.laser('a', { active: 'a' }),
  build.turret('a', { active: 'a' }),
  build.weapon('a', { empty: 'a' }),
  build.character('a', { death: 'a', taunt: 'a' }),
  build.gameSettings('a', { 4: 'a', 20: 'a' }),
  build.animation('a', { 3: 'a' }),
  build.soundVolumes([{ ambient: 'a' }, { ambient: 'a', shape: 'box' }]),
  build.conversations([{ name: 'a', call: 'a', lines: ['a'] }]),
  build.moveSounds('a', [{ kind: 'Punch', impulse: 'a' }]),
  build.impactEffects([{ impact: 'Step', material: 'Tin', impulse: 'a' }]),
  build.particle('a', { flyBy: 'a', events: { start: [{ ambient: 'a' }] } }),
];

const INSTALLS = {
  users: () => writeGame({ 0: users }),
  'Mac users': () => writeGame({ 0: users }, { edition: 'mac' }),
  'mod of users'() {
    const folder = tempFolder();
    for (const one of users) writeOni(join(folder, build.oniFileName(one)), one);
    return folder;
  },
  retail: () => writeGame({ 0: instances }),
  mac: () => writeGame({ 0: instances }, { edition: 'mac' }),
  demo: () => writeGame({ 0: instances }, { edition: 'demo' }),
  mod() {
    const folder = tempFolder();
    for (const one of instances.slice(0, 4)) writeOni(join(folder, `${one.tag}${one.name}.oni`), one);
    return folder;
  },
};

const place = fc.noBias(fc.nat(9999));
const byte = fc.oneof(fc.constantFrom(0, 1, 0x7e, 0x80, 0xff), fc.noBias(fc.nat(255)));
const mutation = fc.record({
  file: place,
  edits: fc.array(fc.tuple(place, byte), { maxLength: 8 }),
  cut: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, place),
});

/** All that the product does with an install must work on whatever it lists. */
async function useEverything(install) {
  const contents = contentsOf(install);
  // Only a failure that is not the data's fault leaves a source without a stamp.
  const unsettled = install.readNow((db) => db.prepare('SELECT file FROM sources WHERE stamp IS NULL').all());
  expect(unsettled, JSON.stringify(contents.problems)).toEqual([]);
  for (const { cause } of contents.problems) expect(cause).not.toMatch(/undefined|NaN/);
  for (const sound of contents.sounds) expect(pcmOf(sound).samples.length).toBe(sound.frames * sound.channels);
  for (const item of [...contents.sounds, ...contents.cues]) install.readNow(detailsOf, item.id);
  for (const cue of contents.cues) {
    const program = install.readNow(cueProgram, { id: cue.id, seed: 1, level: null, stopAt: 2000 });
    const played = chunk({ program, run: { start: 0, range: null, loop: false }, from: 0, count: 1000 });
    expect(played.samples.every(Number.isFinite)).toBe(true);
  }
  for (const user of install.readNow(listUsers)) {
    for (const { label } of install.readNow(userSounds, userKey(user))) expect(label).not.toMatch(/undefined|NaN/);
  }
  install.readNow(transcriptOf);
  install.readNow(check);
}

test.each(Object.keys(INSTALLS))('changed and truncated %s files give results or named problems', async (edition) => {
  const folder = INSTALLS[edition]();
  const files = filesIn(folder).map((name) => [join(folder, name), readFileSync(join(folder, name))]);
  const install = await open(folder);
  let damaged = 0;
  const property = fc.property(mutation, async ({ file, edits, cut }) => {
    const [path, original] = files[file % files.length];
    const bytes = Buffer.from(original);
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    writeFileSync(path, cut === null ? bytes : bytes.subarray(0, cut % bytes.length));
    try {
      await install.update({ distrust: () => true });
      await useEverything(install);
      damaged += Math.sign(contentsOf(install).problems.length);
    } finally {
      writeFileSync(path, original);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(damaged).toBeGreaterThan(40);
});
