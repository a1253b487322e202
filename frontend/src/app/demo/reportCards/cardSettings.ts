// What the sample school's report cards show, and what its classes are worth.
import { DEFAULT_LISTING, type Listing } from '@/domain/reportCards/listing';
import { DEFAULT_CARD_SETTINGS } from '@/domain/reportCards/settings';
import { demoId } from '@/domain/sample/invent';

export const SAMPLE_SETTINGS = {
  ...DEFAULT_CARD_SETTINGS,
  letterhead: '1 Sample Street, Sampletown',
  message: 'This is sample data. Nobody on this card is a real person.',
};

/** By class id. */
export const SAMPLE_LISTINGS: ReadonlyMap<string, Listing> = new Map([
  [demoId('english'), { ...DEFAULT_LISTING, title: 'English 7', credits: 1 }],
  [demoId('math'), { ...DEFAULT_LISTING, title: 'Math 7', credits: 1, weight: 0.5 }],
  [demoId('science'), { ...DEFAULT_LISTING, title: 'Science 8', credits: 1 }],
]);

export const schoolCards = { settings: SAMPLE_SETTINGS, listings: new Map(SAMPLE_LISTINGS) };

export function listingOf(classId: string): Listing {
  return schoolCards.listings.get(classId) ?? DEFAULT_LISTING;
}
