#!/usr/bin/env node
// Plain CommonJS, since every command waits for this, and an old Node must be able to read it.
/* eslint-disable @typescript-eslint/no-require-imports */
'use strict';

const needed = parseInt(require('../../package.json').engines.node.replace('>=', ''));

if (parseInt(process.versions.node) < needed) {
  // npm only warns of this, and SQLite's binary would crash an old Node without a word.
  console.error(`oni-sounds needs Node ${needed} or newer. This is Node ${process.versions.node}.`);
  process.exit(2);
}
const { directory } = require('node:module').enableCompileCache();
// Worker threads only take the cache from the environment.
if (directory && !process.env.NODE_COMPILE_CACHE) process.env.NODE_COMPILE_CACHE = directory;
require('../../out/main/cli.cjs');
