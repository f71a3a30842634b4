#!/usr/bin/env node
// Plain CommonJS, since the system's Node runs this however old it is, and every command waits for it.
/* eslint-disable @typescript-eslint/no-require-imports */
'use strict';

const NEEDED_NODE = 24;

if (parseInt(process.versions.node) < NEEDED_NODE) {
  // SQLite's binary crashes Node 20 as it loads, so nothing more may run in this process.
  require('./hand-over.cjs')(__filename, NEEDED_NODE);
} else {
  if (process.env.ONI_SOUNDS_HANDED_OVER) {
    // A launcher that was killed outright can pass nothing on, but its channel closes.
    const die = () => process.kill(process.pid, 'SIGKILL');
    if (!process.connected) die();
    process.on('disconnect', die).channel.unref();
  }
  const { directory } = require('node:module').enableCompileCache();
  // Worker threads only take the cache from the environment.
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
  require('../../out/main/cli.cjs');
}
