/** The workers' tasks for mods. Those that need the encoders load them on first use. */
import { onSnapshot } from '../index/connection.ts';
import type { FileToSurvey, SoundToWrite, Survey } from './audio-tasks.ts';
import { changeProject } from './changes.ts';
import { packageObstacle, placeOverlay, placePackage } from './folder-tasks.ts';
import { inspectPackageSound } from './inspect-task.ts';
import { readGame } from './queries.ts';

export const modTasks = {
  readGame: onSnapshot(readGame),
  surveyFile: async (file: FileToSurvey): Promise<Survey> => (await import('./audio-tasks.ts')).surveyFile(file),
  writeModSound: async (sound: SoundToWrite): Promise<void> => (await import('./audio-tasks.ts')).writeModSound(sound),
  changeProject,
  packageObstacle,
  placePackage,
  placeOverlay,
  inspectPackageSound,
};
