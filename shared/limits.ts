const MB = 1024 * 1024;

/** Each is far above real use, and docs/formats.md states them all. Past one, the refusal is immediate. */
export const LIMITS = {
  folderDepth: 24,
  folders: 20_000,
  entries: 250_000,
  filesPerInstall: 100_000,
  instancesPerFile: 2_000_000,
  nameBlockBytes: 64 * MB,
  nameBytes: 1024,
  soundBytes: 128 * MB,
  sharedBytes: 4096 * MB,
  rate: 768_000,
  cueBytes: MB,
  subtitles: 100_000,
  subtitleBytes: 4096,
  scriptBytes: 16 * MB,
  scriptSteps: 1_000_000,
  userBytes: 16 * MB,
  sharedTableBytes: 2 * MB,
  queryLength: 1000,
  /** Twelve hours of stereo stay under a WAV file's 4 GB. */
  renderSeconds: 43_200,
  clipSeconds: 600,
  variations: 100,
  dragged: 200,
  comparedPairs: 10_000,
};
