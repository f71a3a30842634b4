/** One of several processes that write the same names at once. Each has the same id, as in a container. */
import fs from 'node:fs';
import { join } from 'node:path';
import { pause } from '../../../electron/library/export/busy.ts';
import { writeText } from '../../../electron/library/export/writer.ts';

const [folder, own, links] = process.argv.slice(2);
Object.defineProperty(process, 'pid', { value: 1 });
if (links === 'false') {
  const { renameSync } = fs;
  fs.linkSync = () => {
    throw Object.assign(new Error('not supported'), { code: 'EPERM' });
  };
  fs.renameSync = (from, to) => (pause(2), renameSync(from, to));
}

process.once('message', (total) => {
  const write = (i) => writeText({ path: join(folder, `${i}.wav`), overwrite: false, text: `${own} ${i}` });
  process.send(
    Array.from({ length: total }, (_, i) => write(i)),
    () => process.disconnect(),
  );
});
process.send('ready');
