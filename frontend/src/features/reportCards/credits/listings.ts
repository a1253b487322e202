// Works out changes to classes' listings, and puts a listing into words.
import type { Schemas } from '@/domain/records/records';
import { planWordsIn } from '@/domain/reportCards/planWords';
import { weightName } from '@/domain/reportCards/weights';
import { courseName } from '@/domain/schedule/courseNames';
import { isSameValue } from '@/lib/values';
import { plural } from '@/lib/text';
import { courseTitle } from '@/widgets/reportCards/courseRules';

export type CreditedClass = Schemas['CreditedClass'];
export type Listing = Schemas['ClassListing'];

export interface ListingChange {
  classId: string;
  listing: Listing;
  seen: Listing;
}

export const NO_LISTING: Listing = {
  isLeftOff: false,
  title: null,
  credits: null,
  weight: 0,
  endsWith: null,
};

/** The class's name without its section, or null if that could not be printed. */
export function suggestedTitle({ name }: CreditedClass): string | null {
  const title = courseName(name) || name.trim();
  return courseTitle.safeParse(title).success ? title : null;
}

/** Whether its name would be printed, and mentions a plan. That holds its students' cards back. */
export function needsTitle({ name, listing }: CreditedClass): boolean {
  return !listing.isLeftOff && listing.title === null && planWordsIn(name) !== null;
}

/** A class that would stay as it is gives no change. */
export function changeOf({ id, listing: seen }: CreditedClass, listing: Listing): ListingChange[] {
  return isSameValue(seen, listing) ? [] : [{ classId: id, listing, seen }];
}

/** Gives last year's listing to each class that has none of its own. */
export function lastYearsChanges(classes: CreditedClass[]): ListingChange[] {
  return classes
    .filter(({ listing }) => isSameValue(listing, NO_LISTING))
    .flatMap((each) => (each.earlierListing ? changeOf(each, each.earlierListing) : []));
}

/** The server refuses these if one of the classes has been changed again since. */
export function undoing(changes: ListingChange[]): ListingChange[] {
  return changes.map(({ classId, listing, seen }) => ({ classId, listing: seen, seen: listing }));
}

/** The name of the term after which the course is over, if it is not the year's last. */
export function lastTermName({ terms }: CreditedClass, { endsWith }: Listing): string | undefined {
  return terms.find(({ id }) => id === endsWith)?.name;
}

export function creditsInWords(credits: number | null): string {
  return credits === null ? 'No credits' : plural(credits, 'credit');
}

function fieldsInWords(of: CreditedClass, listing: Listing): string[] {
  return [
    listing.title === null ? 'No title' : `“${listing.title}”`,
    creditsInWords(listing.credits),
    listing.weight === 0 ? 'No weight' : weightName(listing.weight),
    `Ends with ${lastTermName(of, listing) ?? 'the year'}`,
    listing.isLeftOff ? 'Left off report cards' : 'On report cards',
  ];
}

/** Such as 'No credits → 1 credit · No weight → Honors (+0.5)'. */
export function changeInWords(of: CreditedClass, listing: Listing): string {
  const before = fieldsInWords(of, of.listing);
  return fieldsInWords(of, listing)
    .flatMap((after, place) => (after === before[place] ? [] : `${before[place]} → ${after}`))
    .join(' · ');
}
