// Makes the sample game anew: node build/sample-maker/make.ts. It needs eSpeak NG for the voices.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Pcm } from '../../shared/audio/pcm.ts';
import { wavContainer } from '../../shared/formats/wav-writer.ts';
import { builders } from './builders.ts';
import { clip, replacement } from './extras.ts';
import { Game } from './game.ts';
import { addDoors } from './game/doors.ts';
import { addFight } from './game/fight.ts';
import { addMusic } from './game/music.ts';
import { addPlaces } from './game/places.ts';
import { addSteps } from './game/steps.ts';
import { addStory } from './game/story.ts';
import { addWeapon } from './game/weapon.ts';

const SAMPLE = join(import.meta.dirname, '../sample');

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(SAMPLE, path)), { recursive: true });
  writeFileSync(join(SAMPLE, path), content);
}

function wav({ rate, channels, samples }: Pcm): Uint8Array {
  const { head, tail } = wavContainer(
    { codec: 'pcm16', rate, channels, blockSize: 0, coefficients: null },
    samples.byteLength,
    null,
  );
  return Buffer.concat([head, new Uint8Array(samples.buffer), tail]);
}

const game = new Game();
const scripts = addStory(game);
for (const add of [addMusic, addPlaces, addSteps, addDoors, addWeapon, addFight]) add(game);

rmSync(SAMPLE, { recursive: true, force: true });
for (const [level, placed] of Map.groupBy(game.instances, ({ level }) => level)) {
  builders.writeLevel(
    join(SAMPLE, 'GameDataFolder'),
    `level${level}_Final`,
    placed.map(({ instance }) => instance),
  );
}
for (const [folder, script] of scripts) write(`GameDataFolder/IGMD/${folder}/main.bsl`, script);
write('try/clip.wav', wav(clip(game)));
write('try/project/door_open.wav', wav(replacement()));
