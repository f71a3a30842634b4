import { seeded } from '../fixtures/random.ts';
import { planCues } from './plan-cues.ts';
import { planSounds, retake, scaled } from './plan-sounds.ts';
import { LEVEL_TITLES, subtitleLine } from './vocabulary.ts';

const SCRIPT_CALLS = {
  music: (name) => `sound_music_start ${name} 0.75`,
  atmosphere: (name) => `sound_ambient_start ${name} 1.0`,
  dialogue: (name) => `sound_dialog_play ${name}\r\n\tsound_dialog_play_block pause`,
  cutscene: (name) => `sound_ambient_start ${name}`,
  door: (name) => `sound_impulse_play ${name}`,
};

/** All that an install holds, short of its bytes. The edition has no part in it. */
export function planInstall({ seed, scale = 1, lengths = 'cd', edit = false }) {
  const random = seeded(seed);
  const families = planSounds(random, { scale, lengths });
  const cues = planCues(random, families, scale);
  const dialogue = random.shuffled(families.filter(({ kind }) => kind === 'dialogue'));
  const lines = dialogue
    .slice(0, scaled(609, scale))
    .map(({ stem }) => /^c([\d_]+)(.*)/.exec(stem))
    .map(([, key, speaker]) => [key, subtitleLine(random, speaker)]);
  const scripts = [...LEVEL_TITLES].map(([level, title]) => ({
    level,
    folder: title.replace(' ', ''),
    text: script(families, level),
  }));
  const plan = { sounds: families.flatMap((family) => family.sounds), cues, lines, scripts };
  return { ...plan, edits: edit ? applyEdits(random, plan) : undefined };
}

function script(families, level) {
  const calls = families
    .filter(({ kind, levels }) => kind in SCRIPT_CALLS && levels[0] === level)
    .map(({ kind, stem }) => `\t${SCRIPT_CALLS[kind](stem)}`);
  // Most of a real script moves cameras and characters: about twenty statements for each that plays a sound.
  const staging = (call, i) => [
    call,
    ...Array(10).fill(`\tchr_envanim Actor${i} Move${i} norotation\r\n\tsleep f${i}`),
  ];
  const scenes = Array.from({ length: Math.ceil(calls.length / 6) }, (_, i) => [
    `func void scene_${i + 1}(void)`,
    '{',
    ...calls.slice(i * 6, i * 6 + 6).flatMap(staging),
    '}',
  ]);
  return [`# level ${level}`, ...scenes.flat(), ''].join('\r\n');
}

/** What a mod would do. Returns the names that it touched. */
function applyEdits(random, { sounds, cues }) {
  const chosen = random.shuffled(sounds);
  const [removed, changed, models] = [0, 12, 24].map((start) => chosen.slice(start, start + 12));
  const retaken = ({ copies }) => {
    const recording = retake(random, copies[0].recording);
    return copies.map(({ level }) => ({ level, recording }));
  };
  const added = models.map((model, i) => ({ name: `mod_extra${i + 1}.aif`, copies: retaken(model) }));
  for (const sound of removed) sounds.splice(sounds.indexOf(sound), 1);
  for (const sound of changed) sound.copies = retaken(sound);
  sounds.push(...added);

  const altered = random.shuffled(cues).slice(0, 6);
  for (const { kind, options } of altered)
    Object.assign(options, kind === 'group' ? { volume: 0.6 } : { distance: [5, 500] });
  const names = (items) => items.map(({ name }) => name);
  return { added: names(added), removed: names(removed), changed: names(changed), cues: names(altered) };
}

/** Each name with each of its recordings: the rows of the app's list. */
export const distinctSounds = ({ sounds }) =>
  sounds.flatMap(({ name, copies }) =>
    [...new Set(copies.map((copy) => copy.recording))].map((recording) => ({ name, recording })),
  );
