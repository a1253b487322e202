// How one class appears on report cards and transcripts. Mirrors src/records/report_cards/listing.rs.
import type { Schemas } from '../records/records';
import type { GpaCourse } from './gpa';
import { pointsFor, type CardSettings } from './settings';

export type Listing = Schemas['ClassListing'];

/** What holds until the office saves another. */
export const DEFAULT_LISTING: Listing = {
  isLeftOff: false,
  title: null,
  credits: null,
  weight: 0,
  endsWith: null,
};

/**
 * The course with this grade, or null if the class has no credits. A failing letter that the school
 * does not list is worth 0. A passing one gets no points, which holds the card back.
 */
export function listedCourse(
  { title, credits, weight }: Listing,
  grade: Schemas['CardGrade'] | null,
  settings: CardSettings,
): GpaCourse | null {
  if (title === null || credits === null) return null;
  const course = { title, credits, weight };
  if (!grade || 'mark' in grade) {
    const mark = grade?.mark ?? 'noGrade';
    return { ...course, letter: null, mark, points: null, passes: mark === 'pass' };
  }
  const { letter, passes } = grade;
  const points = pointsFor(settings, letter) ?? (passes ? null : 0);
  return { ...course, letter, mark: null, points, passes };
}
