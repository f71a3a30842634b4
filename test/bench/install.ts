import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  ambient,
  filler,
  group,
  impulse,
  levelTitle,
  oniFileName,
  scriptFolder,
  sound,
  subtitles,
  writeLevel,
  writeOni,
} from '../fixtures/index.ts';
import { seeded } from '../fixtures/random.ts';
import { grainPool } from './grains.ts';
import { planUsers } from './plan-users.ts';
import { distinctSounds, planInstall } from './plan.ts';
import { encodeRecording, formatOf } from './recordings.ts';
import { LEVEL_TITLES, SUBTITLE_WORD } from './vocabulary.ts';

const CD_INSTANCES = 155_232;
const LEVELS = [0, ...LEVEL_TITLES.keys()];
const FILLER_TAGS = ['TXMP', 'M3GM', 'PNTA', 'VCRA', 'TXCA', 'IDXA', 'TRTA', 'OBAN'];

const cueInstance = ({ kind, name, options }) => ({ group, ambient, impulse })[kind](name, options);

/**
 * Writes `folder/GameDataFolder` with the Windows CD's counts and sizes, times `scale`. One seed gives the same
 * recordings in every edition; `edit` gives its modded twin.
 */
export function buildInstall(folder, { seed, scale = 1, edition = 'retail', lengths = 'cd', edit = false }) {
  const plan = planInstall({ seed, scale, lengths, edit });
  const data = join(folder, 'GameDataFolder');
  for (const script of plan.scripts) {
    mkdirSync(join(data, 'IGMD', script.folder), { recursive: true });
    writeFileSync(join(data, 'IGMD', script.folder, 'main.bsl'), script.text);
  }

  const copies = plan.sounds.flatMap(({ name, copies }) => copies.map((copy) => ({ name, ...copy })));
  const titles = [...LEVEL_TITLES].map(([level, title], i) => levelTitle(level, title, { next: LEVELS[i + 2] }));
  const resident = [...plan.cues.map(cueInstance), subtitles(plan.lines), ...titles];
  const random = seeded(seed);
  const users = LEVELS.map((level) => [
    ...planUsers(random, plan.cues, level, scale),
    ...plan.scripts.filter((script) => script.level === level).map((script) => scriptFolder(script.folder)),
  ]);
  const others = copies.length + resident.length + users.flat().length;
  const fillerCount = Math.round(CD_INSTANCES * scale) - others;
  const spool = spoolRecordings(join(folder, 'recordings.tmp'), copies, grainPool(seed), edition);
  try {
    LEVELS.forEach((level, i) => {
      const sounds = copies
        .filter((copy) => copy.level === level)
        .map(({ name, recording }) =>
          sound(name, { ...formatOf(recording, edition), data: () => spool.read(recording) }),
        );
      const fillers = makeFillers(random, Math.floor((fillerCount + i) / LEVELS.length));
      writeLevel(
        data,
        `level${level}_Final`,
        random.shuffled([...sounds, ...(level === 0 ? resident : []), ...users[i], ...fillers]),
        { edition },
      );
    });
  } finally {
    spool.remove();
  }

  const count = (kind) => plan.cues.filter((cue) => cue.kind === kind).length;
  return {
    folder,
    seed,
    scale,
    lengths,
    counts: {
      levels: LEVELS.length,
      instances: others + fillerCount,
      copies: copies.length,
      names: plan.sounds.length,
      sounds: distinctSounds(plan).length,
      groups: count('group'),
      ambients: count('ambient'),
      impulses: count('impulse'),
      subtitles: plan.lines.length,
    },
    bytes: {
      sounds: copies.reduce((sum, { recording }) => sum + spool.sizeOf(recording), 0),
      distinct: spool.size,
      total: readdirSync(data).reduce((sum, file) => sum + statSync(join(data, file)).size, 0),
    },
    loopingAmbient: `${plan.cues.find(({ options }) => options.base2).name}.amb`,
    fiveSecondSound: nearestInLength(plan.sounds, 5).name,
    subtitleWord: SUBTITLE_WORD,
    edits: plan.edits,
  };
}

/** Writes a mod package of `files` `.oni` files, about half of them sounds and the rest cues. */
export function buildOniTree(folder, { seed, files = 5000 }) {
  const plan = planInstall({ seed, scale: files / 5000 });
  const pool = grainPool(seed);
  const sounds = plan.sounds.slice(0, files).map(({ name, copies: [{ level, recording }] }) => ({
    place: `win_only/level${level}_Final`,
    instance: sound(name, { ...formatOf(recording, 'retail'), data: () => encodeRecording(pool, recording, 'retail') }),
  }));
  const cues = plan.cues
    .slice(0, files - sounds.length)
    .map((cue) => ({ place: 'common/level0_Final', instance: cueInstance(cue) }));
  for (const { place, instance } of [...sounds, ...cues])
    writeOni(join(folder, 'oni', place, oniFileName(instance)), instance);
  return { folder, counts: { files: sounds.length + cues.length, sounds: sounds.length, cues: cues.length } };
}

/** Encodes each recording once, into a file, so that memory stays flat at any scale. */
function spoolRecordings(path, copies, pool, edition) {
  const file = openSync(path, 'w+');
  const places = new Map();
  let size = 0;
  for (const recording of new Set(copies.map((copy) => copy.recording))) {
    const data = encodeRecording(pool, recording, edition);
    appendFileSync(file, data);
    places.set(recording, { position: size, length: data.length });
    size += data.length;
  }
  return {
    size,
    sizeOf: (recording) => places.get(recording).length,
    read(recording) {
      const place = places.get(recording);
      const data = Buffer.alloc(place.length);
      readSync(file, data, place);
      return data;
    },
    remove() {
      closeSync(file);
      rmSync(path);
    },
  };
}

/** Stand-ins for textures and geometry, 1.8 kB each on average. A level repeats a few unnamed ones to save memory. */
function makeFillers(random, count) {
  const unnamed = Array.from({ length: 256 }, (_, i) =>
    filler({ tag: FILLER_TAGS[i % FILLER_TAGS.length], size: 24 + 5 * i }),
  );
  return Array.from({ length: count }, (_, i) =>
    i % 8 === 0
      ? filler({ name: `surface_${i / 8}`, size: 168, rawSize: 1024 + random.below(16384) })
      : random.pick(unnamed),
  );
}

function nearestInLength(sounds, seconds) {
  const miss = ({ copies }) => Math.abs(copies[0].recording.frames / 22050 - seconds);
  return sounds
    .filter(({ copies }) => copies.length === 1)
    .reduce((best, next) => (miss(next) < miss(best) ? next : best));
}
