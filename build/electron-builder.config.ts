import type { Configuration } from 'electron-builder';

/** Everything else is bundled into `out`. The platforms differ only in SQLite's binary. */
function filesFor(platform: NodeJS.Platform): string[] {
  return [
    'out',
    '!**/node_modules/node-addon-api{,/**}',
    '!**/node_modules/better-sqlite3/{deps,src}{,/**}',
    `!**/node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}.node)`,
    // Piscina loads this only to lower its threads' priority, which we never ask for.
    '!**/node_modules/@napi-rs{,/**}',
    '!**/node_modules/piscina/!(dist|package.json|LICENSE){,/**}',
    '!**/*.map',
  ];
}

export default {
  appId: 'org.example.oni-sounds',
  copyright: 'Copyright © 2027 Oni Sounds contributors',
  directories: { output: 'dist', buildResources: 'build/icons' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,
  // better-sqlite3 is built on Node-API, so the binaries that it ships serve Electron too.
  npmRebuild: false,
  asar: { smartUnpack: false },
  asarUnpack: '**/*.node',
  // Outside the archive, so that the sample is read as any install is, and the licences by any program.
  extraResources: [
    { from: 'build/sample', to: 'sample' },
    { from: 'build/licenses', to: 'licenses' },
    { from: 'LICENSE', to: 'licenses/oni-sounds.txt' },
    { from: 'out/main/licenses.md', to: 'licenses/bundled-main.md' },
    { from: 'out/renderer/licenses.md', to: 'licenses/bundled-window.md' },
    { from: 'node_modules/better-sqlite3/LICENSE', to: 'licenses/better-sqlite3.txt' },
    { from: 'node_modules/piscina/LICENSE', to: 'licenses/piscina.txt' },
  ],
  electronLanguages: ['en-US', 'en'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // The app has no cookies, and the key for them would make macOS ask for the keychain.
    enableCookieEncryption: false,
    // Changing a fuse breaks the signature, without which Apple silicon won't run the app.
    resetAdHocDarwinSignature: true,
  },

  win: { target: ['nsis', 'portable'], icon: 'icon.ico', files: filesFor('win32') },
  nsis: { artifactName: '${name}-${version}-setup.${ext}', oneClick: false, allowToChangeInstallationDirectory: true },
  portable: { artifactName: '${name}-${version}-portable.${ext}' },

  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    icon: 'icon.icns',
    category: 'public.app-category.music',
    files: filesFor('darwin'),
  },

  linux: {
    target: ['AppImage', 'deb'],
    icon: 'icon.svg',
    category: 'AudioVideo;Audio',
    // `oni-sounds` is the command line's name.
    executableName: 'oni-sounds-app',
    syncDesktopName: true,
    // A deb must name a maintainer and a homepage. The project has no addresses, so these are reserved ones.
    maintainer: 'Oni Sounds contributors <oni-sounds@example.org>',
    files: filesFor('linux'),
  },
  // By default its menu entry switches the sandbox off.
  appImage: { executableArgs: [] },
  extraMetadata: { homepage: 'https://example.org/oni-sounds', desktopName: 'oni-sounds-app.desktop' },
} satisfies Configuration;
