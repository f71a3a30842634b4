import { createRequire } from 'node:module';
import { USER_FOLDER } from './script.ts';

process.chdir(USER_FOLDER);
createRequire(import.meta.url)('../bin/oni-sounds.cjs');
