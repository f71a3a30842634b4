// npm runs this whenever it has changed node_modules. Plain JavaScript, since only the system's Node may be there.
//
// better-sqlite3 ships its binaries, and says with `gypfile: false` that nothing needs compiling. npm leaves that
// field out of the lock file. Without it there, npm 10 starts node-gyp, which needs Python and a compiler.
import { readFileSync, writeFileSync } from 'node:fs';

const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const sqlite = lock.packages['node_modules/better-sqlite3'];
if (sqlite.gypfile !== false) {
  sqlite.gypfile = false;
  writeFileSync('package-lock.json', `${JSON.stringify(lock, null, 2)}\n`);
}
