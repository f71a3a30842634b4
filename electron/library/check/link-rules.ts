import type { Finding, Kind } from '../../../shared/model.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Cue } from '../catalog/items.ts';
import { playsOf } from '../catalog/links.ts';
import { about } from './finding.ts';

export function* damageFindings({ problems }: Catalog): Generator<Finding> {
  for (const { file, name, cause } of problems) {
    yield {
      severity: 'error',
      rule: 'damaged',
      message: `${cause[0].toUpperCase()}${cause.slice(1)}.`.replace(/^Level(?=\d)/, 'level'),
      effect: name === null ? 'Nothing in this file is listed.' : 'It is left out: never played, never exported.',
      kind: 'file',
      name: name ?? file,
      file,
      line: null,
      id: null,
    };
  }
}

export function* missingLinks(catalog: Catalog): Generator<Finding> {
  const { links, gaps } = catalog;
  // Nearly every cue is in level 0.
  if (catalog.partial || gaps.hasUnreadable(0)) return;
  // A damaged item has its own finding, and isn't missing.
  const absent = (kind: Kind, name: string, found: unknown[]): boolean =>
    found.length === 0 && !gaps.isDamaged(kind, name);
  const nowhere = `in no level${gaps.hasUnreadable() ? ' that could be read' : ''}`;
  const missing = (cue: Cue, message: string, effect: string): Finding =>
    about(cue, { severity: 'error', rule: 'missing', message, effect });

  for (const cue of catalog.cues) {
    const { fields } = cue;
    for (const name of playsOf(cue)) {
      if (fields.kind === 'group' && absent('sound', name, links.soundsNamed(name))) {
        const alone = fields.permutations.every(({ sound }) => links.soundsNamed(sound).length === 0);
        yield missing(
          cue,
          `Sound ${name} is ${nowhere}.`,
          alone ? 'The group is silent.' : 'That permutation is never heard.',
        );
      }
      if (fields.kind !== 'group' && absent('group', name, links.groupsNamed(name))) {
        const near = links.cuesIgnoringCase('group', name).at(0);
        const hint = near ? ` The game matches case, so ${near.name} is not found.` : '';
        const effect = playsOf(cue).length > 1 ? 'That part of the ambient is silent.' : `The ${cue.kind} is silent.`;
        yield missing(cue, `Group ${name} is ${nowhere}.${hint}`, effect);
      }
    }
    if (
      fields.kind === 'impulse' &&
      fields.alternate &&
      absent('impulse', fields.alternate, links.cuesNamed('impulse', fields.alternate))
    ) {
      yield missing(
        cue,
        `Alternate impulse ${fields.alternate} is ${nowhere}.`,
        'Nothing stands in when many play at once.',
      );
    }
  }

  for (const { kind, target, command, file, line, cues } of links.calls) {
    if (!absent(kind, target, cues)) continue;
    const message = `${command} names ${kind} ${target}, which is ${nowhere}.`;
    const effect = 'The line does nothing that can be heard.';
    yield { severity: 'error', rule: 'missing', message, effect, kind: 'script', name: target, file, line, id: null };
  }
}

export function* unusedSounds({ sounds, links, partial, gaps }: Catalog): Generator<Finding> {
  if (partial || gaps.mayHideGroups) return;
  for (const sound of sounds) {
    if (links.usersOf(sound).length > 0) continue;
    yield about(sound, {
      severity: 'note',
      rule: 'unused',
      message: 'No group uses it.',
      effect: 'It is never heard.',
    });
  }
}
