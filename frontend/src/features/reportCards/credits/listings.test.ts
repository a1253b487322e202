// Changing the listings of many classes.
import { expect, test } from 'vitest';
import { lastYearsChanges, needsTitle, NO_LISTING, undoing } from './listings';
import type { CreditedClass, Listing } from './listings';
import { choicesSchema, NO_CHOICES, withChoices, YEARS_END, type Choices } from './manyAtOnce';

function aClass(name: string, listing: Partial<Listing> = {}): CreditedClass {
  const terms = [{ id: `fall of ${name}`, name: 'Fall', start: '2026-09-01', end: '2026-12-20' }];
  const whole = { ...NO_LISTING, ...listing };
  return { id: name, name, teachers: [], terms, listing: whole, earlierListing: null };
}

const set = (of: CreditedClass, choices: Partial<Choices>) =>
  withChoices(of, { ...NO_CHOICES, ...choices });

test('only the chosen fields are set', () => {
  const art = aClass('Art', { title: 'Studio', credits: 0.5, weight: 1, endsWith: 'fall of Art' });
  expect(set(art, {}).listing).toEqual(art.listing);
  expect(set(art, { weight: 0 }).listing).toEqual({ ...art.listing, weight: 0 });
  expect(set(art, { creditsChoice: 'set' }).listing).toEqual({ ...art.listing, credits: 1 });
  expect(set(art, { endsWith: YEARS_END }).listing).toEqual({ ...art.listing, endsWith: null });
});

test('each class takes its own title and its own term', () => {
  const { listing } = set(aClass('Biology, period 3'), { creditsChoice: 'set', endsWith: 'Fall' });
  expect(listing).toMatchObject({ title: 'Biology', endsWith: 'fall of Biology, period 3' });
  expect(set(aClass('Art'), { endsWith: 'Spring' }).problem).toMatch(/no term named Spring/);
});

test('a plan never gets into a title', () => {
  const support = aClass('Resource Room Math');
  expect(needsTitle(support)).toBe(true);
  expect(needsTitle(aClass(support.name, { isLeftOff: true }))).toBe(false);
  expect(set(support, { creditsChoice: 'set' }).problem).toMatch(/needs a title/);
  const typed = { ...NO_CHOICES, titleChoice: 'same', title: 'IEP Math' };
  expect(choicesSchema.safeParse(typed).success).toBe(false);
});

test('last year’s listing fills only a class that has none, and can be undone', () => {
  const earlierListing = { ...NO_LISTING, title: 'Art', credits: 1 };
  const classes = [aClass('Art'), aClass('Club', { isLeftOff: true })];
  const changes = lastYearsChanges(classes.map((each) => ({ ...each, earlierListing })));
  expect(changes).toEqual([{ classId: 'Art', listing: earlierListing, seen: NO_LISTING }]);
  expect(undoing(changes)).toEqual([{ classId: 'Art', listing: NO_LISTING, seen: earlierListing }]);
});
