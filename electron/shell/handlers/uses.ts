import type { Handlers } from '../../../shared/api.ts';
import { listUsers, userSounds } from '../../library/library.ts';
import type { Desk } from '../desk.ts';

export function usesHandlers(desk: Desk): Handlers<'users' | 'userSounds' | 'transcript'> {
  return {
    users: () => desk.install.read(listUsers),
    userSounds: (key) => desk.install.read(userSounds, key),
    transcript: () => desk.install.readInWorker('transcript'),
  };
}
