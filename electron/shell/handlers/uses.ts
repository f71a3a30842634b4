import type { Handlers } from '../../../shared/api.ts';
import { userSounds } from '../../library/library.ts';
import type { Desk } from '../desk.ts';

export function usesHandlers(desk: Desk): Handlers<'users' | 'userSounds' | 'transcript'> {
  return {
    users: () => desk.install.readInWorker('users'),
    userSounds: (key) => desk.install.read(userSounds, key),
    transcript: () => desk.install.readInWorker('transcript'),
  };
}
