// What the school's report cards show, and what its letters are worth.
import defaults from '../../../../data/report-cards.json';
import type { Schemas } from '../records/records';

export type CardSettings = Schemas['ReportCardSettings'];

/** What holds until an administrator saves others. */
export const DEFAULT_CARD_SETTINGS: CardSettings = defaults.settings;

/** As a card's `logoId`, the logo that the page has already, and so has offline too. */
export const PRESENT_LOGO = 'present';

/** Letters are the same in either case, and with either kind of minus. */
export function foldedLetter(letter: string): string {
  return letter.trim().toUpperCase().replace(/[−–]/g, '-');
}

export function pointsFor({ gradePoints }: CardSettings, letter: string): number | null {
  const listed = gradePoints.find((each) => foldedLetter(each.letter) === foldedLetter(letter));
  return listed?.points ?? null;
}
