import type { Subtitle } from '../../../shared/formats/subtitles.ts';
import { subtitlesResource } from '../../../shared/formats/write/subt.ts';
import { builders } from '../builders.ts';
import { addTakes, ambient, group } from '../cues.ts';
import { CANTEEN, CAVE, EVERYWHERE, type Game, HALL } from '../game.ts';
import { inRoom } from '../synth/effects.ts';
import { type Speaker, spoken } from '../synth/speech.ts';
import { type Level, LEVELS } from './levels.ts';

/** Adds the levels with their dialogue, and returns each level's script by its folder. */
export function addStory(game: Game): Map<string, string> {
  const subtitles: Subtitle[] = [];

  function addSpeech(name: string, level: number, speaker: Speaker, words: string): string {
    subtitles.push({ key: name, text: `${speaker}:  ${words}` });
    const room = level === CAVE ? 1.3 : 0.5;
    return addTakes(game, name, { levels: [level], peak: -4 }, () => inRoom(spoken(speaker, words), room, room / 5))[0];
  }

  function addVoice(name: string, sounds: string[], pitch = 1): void {
    game.cue(name, group(sounds, { pitch }));
    game.cue(name, ambient({ base1: name, playOnce: true, cutOnStop: true }));
  }

  function scriptOf({ level, scenes }: Level): string {
    const functions = Object.entries(scenes).map(([scene, statements], index) => {
      let lines = 0;
      const body = statements.flatMap((statement) => {
        const [speaker, words] = statement.split(': ');
        if (!words) return [statement];
        const name = `c${[level, index + 1, ++lines].map((part) => String(part).padStart(2, '0')).join('_')}${speaker.toLowerCase()}`;
        addVoice(name, [addSpeech(name, level, speaker as Speaker, words)]);
        return [`sound_dialog_play ${name}`, 'sound_dialog_play_block pause'];
      });
      return [`func void ${scene}(void)`, '{', ...body.map((statement) => `\t${statement}`), '}', ''];
    });
    return functions.flat().join('\r\n');
  }

  const scripts = new Map(LEVELS.map((level) => [level.folder, scriptOf(level)]));
  // The cut line: it has its cues and its subtitle, but no script plays it.
  addVoice('c02_01_02wren', [
    addSpeech('c02_01_02wren', CAVE, 'Wren', 'Alpha, do robots dream? Or was that just an update?'),
  ]);
  const taunts = ['You are toast!', 'Order up!', 'Too many cooks!'];
  addVoice(
    'fry_taunt',
    taunts.map((words, take) => addSpeech(`fry_taunt${take + 1}`, CANTEEN, 'Fry', words)),
    1.14,
  );
  const alerts = ['Intruder!', 'Wipe your feet!'];
  addVoice(
    'sentry_alert',
    alerts.map((words, take) => addSpeech(`sentry_alert${take + 1}`, HALL, 'Sentry', words)),
  );

  game.resource(EVERYWHERE, subtitlesResource(subtitles));
  LEVELS.forEach(({ level, title, folder }, index) => {
    game.place(EVERYWHERE, builders.levelTitle(level, title, { next: LEVELS.at(index + 1)?.level ?? 0 }));
    game.place([level], builders.scriptFolder(folder));
  });
  return scripts;
}
