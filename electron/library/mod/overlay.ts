import { basename, join } from 'node:path';
import { contentsOf } from '../../../shared/mod/report.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import type { Game } from './game.ts';
import { entriesOf, isLoaded } from './package-files.ts';
import { planMod, type Plan } from './plan.ts';
import { isPackage, listModFolder, type ModFolder } from './project-files.ts';
import { readProject } from './project.ts';
import { stage } from './stage.ts';
import { workshopFor } from './workshop.ts';

/** A project or a package, ready to be laid over an install. */
export interface Overlay {
  folder: ModFolder;
  game: Game;
  /** Null for a package. */
  plan: Plan | null;
  /** The game would load nothing of it. */
  empty: boolean;
  /** The tree of `.oni` files, and those in it that the game would not load. */
  tree: { overlay: string; passedOver: string[] };
}

/**
 * A project is built into the cache, for the install's platform and without what has errors. So what is heard is what
 * the package will hold. `plain` has no overlay, and `earlier` saves building the same again.
 */
export function prepareOverlay(plain: OpenInstall, path: string, job: Job = {}, earlier?: Overlay): Promise<Overlay> {
  return retrying([plain], async () => {
    const [folder, game] = await Promise.all([listModFolder(path, job.signal), plain.readInWorker('readGame')]);
    if (isPackage(folder)) {
      const entries = entriesOf(folder.files, game);
      const passedOver = entries.filter((entry) => !isLoaded(entry, game.platform)).map(({ file }) => file);
      const empty = passedOver.length === entries.length;
      return { folder, game, plan: null, empty, tree: { overlay: folder.path, passedOver } };
    }
    const shop = workshopFor(folder.path, plain);
    const plan = await planMod(await readProject(folder), game, shop, job);
    const tree = { overlay: join(shop.overlays, basename(folder.path) || 'mod'), passedOver: [] };
    const overlay = { folder, game, plan, empty: contentsOf(plan.report) === '', tree };
    if (!earlier || essenceOf(earlier) !== essenceOf(overlay)) {
      await stage(plan, { path: tree.overlay, platforms: [game.platform] }, shop, job, 'placeOverlay');
    }
    return overlay;
  });
}

function essenceOf({ plan, game, tree }: Overlay): string {
  const sounds = plan?.sounds.map(({ name, prepared }) => [name, prepared.hash]);
  return JSON.stringify([tree, game.platform, sounds, plan?.cues, plan?.subtitles]);
}
