import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { expect, INSTALLS, launchApp, ROOT, SAMPLE, test } from './app.ts';
import { listen, rms } from './ear.ts';

const MAC = process.platform === 'darwin';
const EXECUTABLE = { darwin: '*/*.app/Contents/MacOS/*', win32: '*/Oni Sounds.exe', linux: '*/oni-sounds-app' };

let output: string;
let executable: string;
let releaseFuses: Record<number, number>;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  // Outside the checkout, where a module that the pack lacks can't be found after all.
  output = mkdtempSync(join(tmpdir(), 'oni-sounds-pack-'));
  execFileSync(process.execPath, [join(ROOT, 'build/scripts/pack.ts'), `-c.directories.output=${output}`]);
  executable = join(output, globSync(EXECUTABLE[process.platform], { cwd: output })[0]);
  releaseFuses = await getCurrentFuseWire(executable);
  // Playwright drives the app through the inspector. Nothing else differs from a release.
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: MAC,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
});

test.afterAll(() => rmSync(output, { recursive: true, force: true }));

test("the release's fuses are hardened", () => {
  const [off, on] = Buffer.from('01');
  expect(releaseFuses).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });
});

test('the pack holds two modules, one native binary and no sources', () => {
  const archive = join(dirname(executable), MAC ? '../Resources' : 'resources', 'app.asar');
  const files = listPackage(archive, { isPack: false }).map((file) => file.replaceAll('\\', '/'));
  const matching = (pattern: RegExp) => files.filter((file) => pattern.test(file)).sort();

  expect(matching(/^\/[^/]+$/)).toEqual(['/node_modules', '/out', '/package.json']);
  expect(matching(/\/node_modules\/[^/]+$/)).toEqual(['/node_modules/better-sqlite3', '/node_modules/piscina']);
  expect(matching(/\.node$/)).toEqual([
    `/node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
  ]);
  expect(matching(/\.(c|h|cpp|hpp|ts|map)$/)).toEqual([]);
});

test('Help leads to the licences, which any program can read', async ({ folder }) => {
  const app = await launchApp({ home: join(folder, 'home'), executable });
  try {
    await app.electron.evaluate(({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.shown = path)));
    await app.menu('licences');
    const readme = await app.electron.evaluate(() => globalThis.shown);
    const named = readFileSync(readme, 'utf8').match(/(?<= )[\w.-]+\.(txt|md)/g);
    expect(readdirSync(dirname(readme))).toEqual(expect.arrayContaining([...named, 'oni-sounds.txt', 'piscina.txt']));
    expect(readFileSync(join(readme, '../bundled-main.md'), 'utf8')).toContain('Mozilla Public License Version 2.0');
  } finally {
    await app.electron.close();
  }
});

test('the packed app opens the sample, searches, plays, identifies and exports', async ({ folder }) => {
  const app = await launchApp({ home: join(folder, 'home'), executable });
  try {
    const ear = await listen(app);
    await app.button('Try the sample').click();

    await app.searchBox.fill('door_open');
    await expect(app.rows).toHaveCount(1);
    await app.row('door_open').click();
    expect(rms(await ear.hear(0.3))).toBeGreaterThan(0.05);

    // Workers load the code for this only when it is needed, from inside the archive.
    await app.answerDialogs(join(ROOT, 'build/sample/try/clip.wav'));
    await app.menu('identify');
    await expect(app.row('rivet_shot2')).toBeVisible({ timeout: 30_000 });

    // This install's samples are known from SoX.
    await app.drop(SAMPLE);
    await expect(app.tally).toContainText('21 sounds');
    const sounds = join(folder, 'sounds');
    mkdirSync(sounds);
    await app.answerDialogs(sounds);
    await app.button('Export…').first().click();
    await app.dialog.getByText('Everything').click();
    await app.button('Change…').click();
    await expect(app.dialog).toContainText(sounds);
    await app.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(app.dialog).toContainText(/Wrote \d+ files/);

    const copies = JSON.parse(readFileSync(join(INSTALLS, 'expected/retail.json'), 'utf8'));
    const distinct = new Map(copies.map(({ name, pcmSha256 }) => [name + pcmSha256, pcmSha256]));
    const written = readdirSync(sounds).map((name) => hash('sha256', dataOf(readFileSync(join(sounds, name)))));
    expect(written.sort()).toEqual([...distinct.values()].sort());
    // The list would also work from memory, had the index failed to open.
    expect(globSync('home/index/*.sqlite', { cwd: folder })).toHaveLength(2);
    expect(app.errors).toEqual([]);
  } finally {
    await app.electron.close();
  }
});

function dataOf(wav: Buffer): Buffer {
  for (let at = 12, size: number; ; at += 8 + size + (size % 2)) {
    size = wav.readUInt32LE(at + 4);
    if (wav.toString('latin1', at, at + 4) === 'data') return wav.subarray(at + 8, at + 8 + size);
  }
}
