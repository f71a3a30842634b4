import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ambient, group, sound, subtitles } from '../../fixtures/index.ts';
import { open, writeGame } from '../open.ts';
import { build, said } from './build.ts';
import { toneWav } from './project.ts';

const lines = ['c01_01_10clerk', 'c01_01_100miller', 'bell', 'bell_far', 'silent'];
const entries = {
  '01_01_100': 'Miller:   Caf\x8e. ',
  '01_01_10': 'Clerk:  Ring.',
  bell: '- Ding',
  unplayed: '\xff\xfe',
};
const path = writeGame({
  0: [subtitles(entries), ...lines.flatMap((name) => [ambient(name), group(name), sound(`${name}.aif`)])],
});
const game = await open(path);

const HEADER = 'level,file,scene,line,cue,sound,speaker,text,seconds';
const row = (cue, speaker, text) => `1,main.bsl,intro,3,${cue},${cue}.aif,${speaker},${text},1.5`;
const sheet = (...rows) => `\ufeff${[HEADER, ...rows].join('\r\n')}\r\n`;
const UNCHANGED = [row('c01_01_100miller', 'Miller', 'Café. '), row('bell', '', "'- Ding"), row('silent', '', '')];
const EDITED = sheet(
  ...UNCHANGED,
  row('c01_01_10clerk', 'Clerk', 'Ring.'),
  row('c01_01_10clerk', 'Commis', '"Sonnez, ""à"" côté."'),
);

/** The table's keys and texts, straight from the file's last block. */
function tableOf(built) {
  expect(said(built, 'error')).toEqual([]);
  const bytes = readFileSync(join(built.path, 'oni/common/level0_Final/SUBTsubtitles.oni'));
  return bytes
    .toString('latin1', bytes.readUInt32LE(0x30) + 32)
    .split('\0')
    .slice(0, -1);
}

test.each([
  ['as we write it', EDITED],
  ['with semicolons and no byte order mark', EDITED.slice(1).replaceAll(/,(?! )/g, ';')],
  ['as Unicode text', Buffer.from(EDITED.replaceAll(/,(?! )/g, '\t'), 'utf16le')],
  ['with a title, empty rows and old Mac line ends', `Act 1,,\r,,\r${EDITED.slice(1).replaceAll('\r\n', '\r')},,,\r`],
  ['with other columns', 'Notes, Text ,Speaker,Cue\nok,"Sonnez, ""à"" côté.",Commis,C01_01_10CLERK'.normalize('NFD')],
  ['with a line break in a cell', EDITED.replace(' côté', '\ncôté')],
])('a transcript %s changes its one line, and every other byte stays', async (_, content) => {
  const changed = { ...entries, '01_01_10': 'Commis:  Sonnez, "\x88" c\x99t\x8e.' };
  expect(tableOf(await build(game, { 'Transcript.CSV': content }))).toEqual(Object.entries(changed).flat());
});

test('a line with no subtitle gets one, before any key that would catch it', async () => {
  const settings = { newSounds: { bell_new: { use: 'line', subtitle: 'Dong' } } };
  const files = {
    'transcript.csv': sheet(row('silent', 'Clerk', 'Hush.')),
    'mod.json': settings,
    'bell_new.wav': toneWav(500),
  };
  const keys = tableOf(await build(game, files)).filter((_, i) => i % 2 === 0);
  expect(keys).toEqual(['01_01_100', '01_01_10', 'bell_new', 'bell', 'unplayed', 'silent']);
});

test.each([
  ['windows-1251', 'Да', '\xc4\xe0'],
  ['shift_jis', '表', '\x95\x5c'],
  ['gbk', '中', '\xd6\xd0'],
])("text is stored in the install's encoding, %s", async (encoding, text, bytes) => {
  const built = await build(await open(path, { encoding }), { 'transcript.csv': sheet(row('bell', '', text)) });
  expect(tableOf(built)[5]).toBe(bytes);
});

test.each([
  [sheet(...UNCHANGED, row('c01_01_10clerk', '', 'Да')), /:5: The subtitles are in Mac Roman.*no "Д" \(U\+0414\)/],
  [sheet(row('bell', '', 'One'), row('bell_far', '', 'Two')), /:2: Row 3 gives the subtitle bell another text/],
  [sheet(row('silemt', '', 'One')), /:2: The game has no line silemt. The nearest is silent/],
  [sheet(row('bell', '', 'One, two')), /:2: This row has more cells than the header/],
  [Buffer.from(sheet(...UNCHANGED).slice(1), 'latin1'), /:2: The file is not in UTF-8/],
  [sheet(row('bell', '', '"One')), /can't be read.*Quote Not Closed/],
  ['name,words\nbell,One', /no header with the columns/],
])('a mistake in a transcript is an error with its row (%#)', async (content, message) => {
  expect(said(await build(game, { 'transcript.csv': content }), 'error')).toEqual([expect.stringMatching(message)]);
});

test('one level alone is refused, since the package would lose all other subtitles', async () => {
  const level = await open(writeGame({ 1: [sound('bell.aif')] }));
  const built = await build(level, { 'transcript.csv': sheet(row('bell', '', 'One')) });
  expect(said(built, 'error')).toEqual([expect.stringContaining("must hold all the game's subtitles")]);
});

test.each([
  [{ 'transcript.csv': sheet(row('line1', '', 'One')) }, /^transcript.csv:2: .*subtitle of line1 for line10 too/],
  [{ 'transcript.csv': sheet(row('old', '', '')) }, /^transcript.csv:2: This row empties the subtitle old/],
  [{ 'transcript (1).csv': EDITED }, /read only from transcript.csv/],
])('what the translator may not have meant is a warning (%#)', async (files, message) => {
  const install = await open(
    writeGame({ 0: [subtitles({ old: 'Old' }), ...['old', 'line1', 'line10'].map((name) => ambient(name))] }),
  );
  expect(said(await build(install, files), 'warning')).toEqual([expect.stringMatching(message)]);
});
