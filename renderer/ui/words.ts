import { AudioLines, CircleAlert, CircleOff, Dices, Info, TriangleAlert, Waves, Zap } from '@lucide/vue';
import type { Component } from 'vue';
import type { Severity } from '../../shared/findings.ts';
import type { Row } from '../../shared/model.ts';
import type { Part } from '../../shared/playback/score.ts';

export const KIND_ICONS: Record<Row['kind'], Component> = {
  sound: AudioLines,
  group: Dices,
  ambient: Waves,
  impulse: Zap,
  lost: CircleOff,
};

export const SEVERITY_ICONS: Record<Severity, Component> = { error: CircleAlert, warning: TriangleAlert, note: Info };

export const PART_NAMES: Record<Part | 'alternate', string> = {
  main: 'Group',
  in: 'In',
  base1: 'Base 1',
  base2: 'Base 2',
  detail: 'Detail',
  out: 'Out',
  alternate: 'Alternate',
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
