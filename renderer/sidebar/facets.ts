import { channelName, CODEC_NAMES, rateName, type Codec } from '../../shared/audio/format.ts';
import { hasFacet } from '../../shared/query/edit.ts';
import type { Field } from '../../shared/query/parse.ts';
import type { Facet } from '../../shared/search.ts';
import { CATEGORIES } from '../../shared/uses/categories.ts';
import { capitalised } from '../ui/words.ts';

export interface Filter {
  field: Field;
  title: string;
  choices: { value: string; label: string; count: number; ticked: boolean }[];
}

/** In the order in which they are listed. */
const NAMES: Record<string, string> = {
  '<1': 'Under 1 s',
  '1..5': '1 to 5 s',
  '>5': 'Over 5 s',
  dialogue: 'Has a subtitle',
  variant: 'Has variants',
  alias: 'Has other names',
  repeated: 'Has copies',
  unused: 'Is in no group',
  unreferenced: "Not named in the game's data",
};

/** The filters worth showing: those that offer a choice here, and any that is ticked, so that it can be unticked. */
export function filtersOf(
  facets: Facet[],
  { query, cues, levelName }: { query: string; cues: boolean; levelName(level: number): string },
): Filter[] {
  const named = (value: string): string => NAMES[value] ?? capitalised(value);
  const sections: { field: Field; title: string; label(value: string): string; forCues?: boolean }[] = [
    { field: 'category', title: 'Category', label: capitalised, forCues: true },
    {
      field: 'level',
      title: 'Level',
      label: (value) => levelName(Number(value)).replace(/^Level (\d+) ·/, '$1 ·'),
      forCues: true,
    },
    { field: 'length', title: 'Length', label: named },
    { field: 'is', title: 'Properties', label: named, forCues: true },
    { field: 'channels', title: 'Channels', label: (value) => capitalised(channelName(Number(value))) },
    { field: 'rate', title: 'Rate', label: (value) => rateName(Number(value)) },
    { field: 'codec', title: 'Codec', label: (value) => CODEC_NAMES[value as Codec] },
  ];
  const order = ({ field, value }: Facet): number => {
    const listed: readonly string[] = field === 'category' ? CATEGORIES : Object.keys(NAMES);
    return listed.includes(value) ? listed.indexOf(value) : Number(value);
  };
  return sections.flatMap(({ field, title, label, forCues }) => {
    const all = facets
      .filter((facet) => facet.field === field)
      .sort((a, b) => order(a) - order(b))
      .map(({ value, count }) => ({ value, count, label: label(value), ticked: hasFacet(query, field, value) }));
    const offersChoice = (forCues || !cues) && (field === 'is' || all.length > 1);
    const choices = all.filter(
      ({ ticked, count }) => ticked || (offersChoice && (field !== 'is' || !cues || count > 0)),
    );
    return choices.length > 0 ? { field, title, choices } : [];
  });
}
