import type { Cursor } from '../cursor.ts';
import { Damage } from '../damage.ts';
import { use, type TargetKind, type UseFact } from './use.ts';

const EVENTS = [
  ...['update', 'pulse', 'start', 'stop', 'background start', 'background stop', 'hit wall', 'hit character'],
  ...['lifetime', 'explode', 'broken link', 'create', 'die', 'new attractor', 'delay start', 'delay stop'],
];
const SOUND_ACTIONS: Record<number, TargetKind> = { 20: 'ambient', 23: 'impulse' };
const [VARIABLES, VARIABLE_SIZE, ACTION_SIZE] = [0x30c, 0x34, 0x1a8];
const SHORT_NAME_SIZE = 16;
/** A value can name a variable instead, but the engine looks up only strings. */
const STRING = 6;

/** A particle class (PAR3). The layout of versions before 18 is not public: like OniSplit, we read them all as 18. */
export function readParticle(chunk: Cursor, owner: string): UseFact[] {
  const actions = VARIABLES + chunk.seek(0x18).u16() * VARIABLE_SIZE;
  const count = chunk.u16();
  if (chunk.seek(actions).remaining < count * ACTION_SIZE) {
    throw new Damage(`its ${count} actions reach past the end of the particle`);
  }
  const uses = [use('PAR3', owner, 'fly-by', 'impulse', chunk.seek(0xa0).name(SHORT_NAME_SIZE))];
  EVENTS.forEach((event, i) => {
    const [first, end] = [chunk.seek(0x20 + i * 4).u16(), chunk.u16()];
    if (first < end && end > count) throw new Damage(`its event "${event}" runs action ${end} of ${count}`);
    for (let at = actions + first * ACTION_SIZE; at < actions + end * ACTION_SIZE; at += ACTION_SIZE) {
      const targetKind = SOUND_ACTIONS[chunk.seek(at).u32()];
      if (targetKind && chunk.seek(at + 0xc8).u32() === STRING) {
        uses.push(use('PAR3', owner, event, targetKind, chunk.name(SHORT_NAME_SIZE)));
      }
    }
  });
  return uses;
}
