import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { toCsv } from '../../../electron/library/export/csv.ts';
import { previewExport } from '../../../electron/library/export/export-sounds.ts';
import { DEFAULT_EXPORT } from '../../../shared/export.ts';
import { encodeAdpcm, noise, sound, stereo, subtitles } from '../../fixtures/index.ts';
import { decodeWithFfmpeg, decodeWithSox, expected, filesIn, has, outputOf } from '../../helpers.ts';
import { readWavFile, SAMPLE, sha256 } from '../../helpers.ts';
import { contentsOf, exportTo, noisy, open, openGame, pcmOf } from '../open.ts';

let sample, tagged, mixed;
beforeAll(async () => {
  sample = await open(SAMPLE);
  tagged = (await exportTo(sample)).folder;
  const samples = stereo(noise(1), noise(2));
  mixed = await openGame({
    1: [
      sound('adpcm', { samples, channels: 2, blockSize: 301 }),
      sound('few_pairs', {
        coefficients: [
          [200, 50],
          [99, -7],
        ],
      }),
      sound('pcm8', { codec: 'pcm8', samples: noise(1, { frames: 999 }) }),
      sound('pcm16', { codec: 'pcm16', samples, channels: 2, rate: 48000 }),
      sound('ima4', { codec: 'ima4', samples, channels: 2, rate: 44100 }),
    ],
  });
});

test.each([true, false])('every copy is written bit for bit, with tags %s', async (tags) => {
  const { folder, written } = await exportTo(sample, { folders: 'level', tags });
  expect(written).toBe(27);
  for (const { level, name, channels, rate, pcmSha256 } of expected('retail')) {
    const wav = readWavFile(join(folder, `level${level}`, name.replace('.aif', '.wav')));
    expect([wav.tag, wav.channels, wav.rate, sha256(wav.samples)]).toEqual([1, channels, rate, pcmSha256]);
    expect('bext' in wav.chunks).toBe(tags);
  }
});

test('only a sound that a looping ambient repeats alone has a loop, with an inclusive end', () => {
  expect(filesIn(tagged).filter((file) => readWavFile(join(tagged, file)).chunks.smpl)).toEqual(['wind.wav']);
  const { chunks, samples } = readWavFile(join(tagged, 'wind.wav'));
  expect([chunks.smpl.readUInt32LE(44), chunks.smpl.readUInt32LE(48)]).toEqual([0, samples.length - 1]);
});

test.skipIf(!has('ffprobe'))('ffprobe reads the tags', () => {
  const json = outputOf('ffprobe', '-v', 'error', '-show_format', '-of', 'json', join(tagged, 'fry_taunt1.wav'));
  expect(JSON.parse(json).format.tags).toMatchObject({
    title: 'fry_taunt1.aif',
    comment: 'fry_taunt1.aif | levels 2, 19 | Fury: Too slow, "friend". | groups: fry_taunt',
  });
});

test.skipIf(!has('sndfile-info'))('sndfile-info reads them without complaint', () => {
  const file = join(tagged, 'wind.wav');
  const report = String(outputOf('sndfile-info', file));
  expect(report).toMatch(/bext : 602[^]*INAM : wind\.aif[^]*Loop Count +: 1/);
  expect(report).not.toMatch(/should be|\*\*\*|error/i);
  expect(String(outputOf('sndfile-info', '--broadcast', file))).toContain('wind.aif | level 2 | groups: wind');
});

test('bext holds ASCII that fits, and INFO the whole line', async () => {
  const install = await openGame({ 0: [sound('a'), subtitles({ a: 'caf\x8e '.repeat(100) })] });
  const { chunks } = readWavFile(join((await exportTo(install)).folder, 'a.wav'));
  expect(chunks.bext.toString('latin1', 0, 256)).toMatch(/^a \| level 0 \| cafe [ -~]+\0$/);
  expect(String(chunks.LIST)).toContain('café '.repeat(100));
});

test("the original format keeps the stored bytes and the true length; OniSplit's preset adds no tags", async () => {
  const data = encodeAdpcm(noise(1, { frames: 1500 }));
  const { folder } = await exportTo(await openGame({ 1: [sound('a', { data })] }), {
    format: 'original',
    names: 'onisplit',
  });
  const { chunks, tag } = readWavFile(join(folder, 'SNDDa.wav'));
  expect([Object.keys(chunks), tag, chunks.fact.readUInt32LE()]).toEqual([['fmt ', 'fact', 'data'], 2, 1500]);
  expect(chunks.data.equals(data)).toBe(true);
});

test.skipIf(!has('sox') || !has('ffmpeg')).each(['adpcm.wav', 'few_pairs.wav', 'pcm8.wav', 'pcm16.wav', 'ima4.aifc'])(
  'the original %s decodes elsewhere to the same samples',
  async (file) => {
    const [name, extension] = file.split('.');
    const { folder } = await exportTo(mixed, { query: `name:${name}`, format: 'original' });
    const samples = (extension === 'wav' ? decodeWithSox : decodeWithFfmpeg)(join(folder, file));
    const stored = pcmOf(contentsOf(mixed).named(name)[0]).samples;
    expect(sha256(samples.subarray(0, stored.length))).toBe(sha256(stored));
  },
);

test.skipIf(!has('sndfile-info')).each([900, 5000])('libsndfile gets all %i frames of an original', async (frames) => {
  const data = encodeAdpcm(noise(1, { frames }));
  const { folder } = await exportTo(await openGame({ 1: [sound('a', { data })] }), { format: 'original' });
  const { chunks } = readWavFile(join(folder, 'a.wav'));
  expect([chunks.fact.readUInt32LE(), chunks.data.subarray(0, data.length).equals(data)]).toEqual([frames, true]);
  const [, read] = /^Frames +: (\d+)/m.exec(outputOf('sndfile-info', join(folder, 'a.wav')));
  expect(Number(read)).toBe(Math.ceil(frames / 1012) * 1012);
});

test('a range is PCM of just those frames, and one past the end fails', async () => {
  const install = await openGame({ 1: [noisy('a', 1)] });
  const { folder } = await exportTo(install, { format: 'original', range: { start: 100, end: 300 } });
  expect(readWavFile(join(folder, 'a.100-300.wav')).samples).toEqual(noise(1).slice(100, 300));
  expect(await exportTo(install, { range: { start: 9000, end: 9001 } })).toMatchObject({ failed: [{ name: 'a' }] });
});

test.each([
  {},
  { format: 'original' },
  { rate: 44100 },
  { folders: 'group', tags: false },
  { range: { start: 9, end: 2000 } },
])('the preview has the true paths and size: %j', async (options) => {
  const preview = await previewExport(mixed, { queries: [] }, { ...DEFAULT_EXPORT, ...options });
  const { folder } = await exportTo(mixed, options);
  const bytes = filesIn(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  expect({ ...preview, paths: preview.paths.sort() }).toEqual({ paths: filesIn(folder), files: 5, bytes });
});

test('the manifest has a row for each file', async () => {
  const { folder } = await exportTo(sample, { query: 'fry', manifest: true });
  expect(readFileSync(join(folder, 'manifest.csv'), 'utf8').split('\r\n')).toEqual([
    '\ufefffile,name,levels,seconds,frames,channels,rate,codec,groups,subtitle,hash,category,check',
    expect.stringMatching(
      /^fry_taunt1.wav,fry_taunt1.aif,2 19,0\.9\d+,\d+,1,22050,adpcm,fry_taunt,"Fury: .*""friend""\.",/,
    ),
    '',
  ]);
});

test('in CSV, text that starts like a formula stays text, and numbers stay numbers', () => {
  const records = ['=1+1', '+a', '-a', '@a', 'a;=b', -6.5].map((value) => ({ value }));
  expect(toCsv(['value'], records).split('\r\n').slice(1, -1)).toEqual([
    "'=1+1",
    "'+a",
    "'-a",
    "'@a",
    '"a;=b"',
    '-6.5',
  ]);
});
