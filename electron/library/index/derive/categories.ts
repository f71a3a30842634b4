import type { Kind } from '../../../../shared/model.ts';
import {
  castOf,
  categoryByShape,
  categoryByUse,
  CATEGORIES,
  firstCategory,
  type Category,
  type Traits,
} from '../../../../shared/uses/categories.ts';
import type { Draft } from './drafts.ts';

/**
 * An item's category comes from how it is used. If nothing uses it, the names and shapes of the cues that play it
 * decide. If no cue plays it, its own name and shape decide.
 */
export function categoriesOf(drafts: Draft[]): Map<Draft, Category> {
  const traitsOf = ({ folded, text, fields, kind }: Draft): Traits => {
    return { name: folded, subtitle: text, fields: fields ? JSON.parse(fields) : kind === 'impulse' ? { kind } : null };
  };
  const cast = castOf(
    drafts.filter(({ text }) => text !== null).map(({ folded, text }) => ({ name: folded, subtitle: text })),
  );
  const categories = new Map<Draft, Category>();
  function handDown(among: Draft[], categoryOf: (draft: Draft) => Category | null): void {
    const starts = Map.groupBy(
      among.filter((draft) => !categories.has(draft)),
      categoryOf,
    );
    for (const category of CATEGORIES) {
      // If an item has a category already, so has everything that it plays, and the walk can stop there.
      const reached = reachedFrom(starts.get(category) ?? [], (draft) => categories.has(draft));
      for (const draft of reached) categories.set(draft, category);
    }
  }

  handDown(
    drafts.filter(({ uses }) => uses.length > 0),
    (cue) => {
      const traits = traitsOf(cue);
      return firstCategory(cue.uses.map(({ kind, role }) => categoryByUse(kind, role, traits, cast)));
    },
  );
  const ofKind = (...kinds: Kind[]): Draft[] => drafts.filter(({ kind }) => kinds.includes(kind));
  const byShape = (draft: Draft): Category => categoryByShape(traitsOf(draft), cast);
  handDown(ofKind('ambient', 'impulse'), byShape);
  handDown(ofKind('sound'), byShape);
  // A group that no cue plays says nothing about its category, but its sounds have names and subtitles.
  handDown(ofKind('group'), (group) => {
    const sounds = group.references.flatMap(({ targets }) => targets);
    return firstCategory(sounds.map((sound) => categories.get(sound))) ?? byShape(group);
  });
  return categories;
}

/** The items that a use leads to, through any number of cues. */
export function referencedAmong(drafts: Draft[]): Set<Draft> {
  return reachedFrom(drafts.filter(({ uses }) => uses.length > 0));
}

function reachedFrom(starts: Draft[], isDone: (draft: Draft) => boolean = () => false): Set<Draft> {
  const reached = new Set(starts.filter((draft) => !isDone(draft)));
  // The set grows while it is walked.
  for (const { references } of reached) {
    for (const { targets } of references) for (const target of targets) if (!isDone(target)) reached.add(target);
  }
  return reached;
}
