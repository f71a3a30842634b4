/** Something that a level file holds. Only the level packer looks inside. */
export interface Instance {
  tag: string;
}

type Roles = Record<string, string>;
type Actions = Record<string, ({ impulse: string } | { ambient: string })[]>;

interface Builders {
  writeLevel(folder: string, name: string, instances: Instance[]): void;
  instance(tag: string, name: string, body: (files: { raw(bytes: Uint8Array): number }) => Uint8Array): Instance;
  levelTitle(level: number, title: string, options: { next: number }): Instance;
  scriptFolder(folder: string): Instance;
  character(name: string, roles: Roles): Instance;
  door(name: string, roles: Roles): Instance;
  laser(name: string, roles: Roles): Instance;
  turret(name: string, roles: Roles): Instance;
  weapon(name: string, roles: Roles): Instance;
  gameSettings(name: string, slots: Record<number, string>): Instance;
  animation(name: string, frames: Record<number, string>): Instance;
  particle(name: string, options: { flyBy?: string; events?: Actions }): Instance;
  moveSounds(variant: string, moves: { kind: string; modifier?: string; impulse: string }[]): Instance;
  impactEffects(effects: { impact: string; material: string; impulse: string }[]): Instance;
  soundVolumes(volumes: { ambient: string; position: number[]; shape?: 'sphere' | 'box' }[]): Instance;
}

/**
 * The product writes no level files and no users of cues, so the tests' builders do. They have no type annotations, and
 * an import by address keeps them out of the type check.
 */
export const builders: Builders = await import(new URL('../../test/fixtures/index.ts', import.meta.url).href);
