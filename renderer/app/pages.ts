import { Copy, Ear, GitCompareArrows, Hammer, MessagesSquare, TriangleAlert, UsersRound } from '@lucide/vue';
import type { Component } from 'vue';
import ChangesPage from '../changes/ChangesPage.vue';
import ComparePage from '../compare/ComparePage.vue';
import { duplicatesLocation } from '../duplicates/locations.ts';
import IdentifyPage from '../identify/IdentifyPage.vue';
import ModPage from '../mod/ModPage.vue';
import { useMod } from '../mod/store.ts';
import ProblemsPage from '../problems/ProblemsPage.vue';
import { useFindings } from '../problems/store.ts';
import TranscriptPage from '../transcript/TranscriptPage.vue';
import UsersPage from '../uses/UsersPage.vue';
import type { Location, Page } from './navigation.ts';
import ResultsPage from './ResultsPage.vue';

interface PageInfo {
  view: Component;
  /** The page needs the whole width, and shows no details panel. */
  wide?: boolean;
  /** Its entry in the sidebar. `at` is where on the page that leads. */
  place?: { label: string; icon: Component; at?: Partial<Location>; count?(): number | undefined };
}

/** In the sidebar's order. */
export const PAGES: Record<Page, PageInfo> = {
  browse: { view: ResultsPage },
  users: { view: UsersPage, place: { label: 'Played by', icon: UsersRound } },
  transcript: { view: TranscriptPage, place: { label: 'Transcript', icon: MessagesSquare } },
  duplicates: { view: ResultsPage, place: { label: 'Duplicates', icon: Copy, at: duplicatesLocation('repeated') } },
  identify: { view: IdentifyPage, place: { label: 'Identify', icon: Ear } },
  changes: { view: ChangesPage, wide: true, place: { label: 'Changes', icon: GitCompareArrows } },
  mod: { view: ModPage, place: { label: 'Mod', icon: Hammer, count: () => useMod().state?.items.length } },
  problems: {
    view: ProblemsPage,
    place: { label: 'Problems', icon: TriangleAlert, count: () => useFindings().all?.length },
  },
  compare: { view: ComparePage, wide: true },
};
