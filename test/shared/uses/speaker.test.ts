import { expect, test } from 'vitest';
import { splitSubtitle } from '../../../shared/uses/speaker.ts';

test.each([
  ['Guard:  Listen: who is there?', 'Guard', 'Listen: who is there?'],
  ['Dr. Vale: Sit.', 'Dr. Vale', 'Sit.'],
  ['Garde :  Halte !', 'Garde', 'Halte !'],
  ['守卫：站住！', '守卫', '站住！'],
  ['Guard 2:  3 left.', 'Guard 2', '3 left.'],
  ['Meet me at 12:30.', null, 'Meet me at 12:30.'],
  ['Wait, listen: footsteps.', null, 'Wait, listen: footsteps.'],
  ['There is only one thing to do: run.', null, 'There is only one thing to do: run.'],
])('%s', (subtitle, speaker, text) => expect(splitSubtitle(subtitle)).toEqual({ speaker, text }));
