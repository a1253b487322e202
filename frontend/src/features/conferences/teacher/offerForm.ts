// The form that offers an evening's times: its rules, and the request that it makes.
import { v5 } from 'uuid';
import { z } from 'zod';
import { slotsOf, type Evening } from '@/domain/conferences/slots';
import { hasPassed, overlap, type Span } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { addDaysTo, today } from '@/lib/dates';
import { momentAt } from '@/lib/schoolMoments';
import { day, optionalText, wholeNumber } from '@/ui/forms/rules';

/** The server's limits. */
export const MAX_SLOTS = 100;
const MAX_DAYS_AHEAD = 365;

const SKIPPED_BY_CLOCKS = 'The clocks skip this time on that day';

export const EVENING = z.object({
  day: day('Day'),
  from: z.string().min(1, 'From is required'),
  to: z.string().min(1, 'To is required'),
  length: wholeNumber('Length', 5, 240),
  gap: wholeNumber('Gap', 0, 120),
});

const FIELDS = EVENING.extend({
  location: optionalText(200),
  isForAll: z.boolean(),
  classIds: z.array(z.string()),
  /** The starts of the slots that she has unticked. */
  breaks: z.array(z.string()),
});
export type Offer = z.infer<typeof FIELDS>;

/** Why a slot cannot be offered, if it cannot. */
export function obstacleTo(slot: Span, offered: readonly Span[]): string | undefined {
  if (hasPassed(slot.startsAt)) return 'Passed';
  return offered.some((other) => overlap(other, slot)) ? 'Already offered' : undefined;
}

export function chosenSlots(offer: Evening & { breaks: string[] }, offered: readonly Span[]) {
  return slotsOf(offer).filter(
    (slot) => !offer.breaks.includes(slot.startsAt) && !obstacleTo(slot, offered),
  );
}

function problemOf(offer: Offer, offered: readonly Span[]): [keyof Offer, string] | undefined {
  if (offer.day < today()) return ['day', 'This day has passed'];
  if (offer.day > addDaysTo(today(), MAX_DAYS_AHEAD)) return ['day', 'Choose a day within a year'];
  if (offer.to <= offer.from) return ['to', 'This must come after the start'];
  if (!momentAt(offer.day, offer.from)) return ['from', SKIPPED_BY_CLOCKS];
  if (!momentAt(offer.day, offer.to)) return ['to', SKIPPED_BY_CLOCKS];
  const { length: count } = slotsOf(offer);
  if (count === 0) return ['length', 'Not even one fits between From and To'];
  if (count > MAX_SLOTS) return ['to', `That makes ${count} times. Offer at most ${MAX_SLOTS}`];
  if (!offer.isForAll && offer.classIds.length === 0) return ['classIds', 'Choose a class'];
  if (chosenSlots(offer, offered).length === 0) return ['breaks', 'No new time is checked'];
  return undefined;
}

export function offerSchema(ownClassIds: string[], offered: readonly Span[]) {
  return FIELDS.extend({
    // A draft may name a class that she no longer has.
    classIds: FIELDS.shape.classIds.transform((ids) =>
      ownClassIds.filter((id) => ids.includes(id)),
    ),
  }).superRefine((offer, context) => {
    const problem = EVENING.safeParse(offer).success ? problemOf(offer, offered) : undefined;
    if (problem) context.addIssue({ code: 'custom', path: [problem[0]], message: problem[1] });
  });
}

/** A slot's id follows from all that is said about it, so a request that is sent twice offers it once. */
export function requestFor(
  offer: Offer,
  offered: readonly Span[],
  teacherId: string,
): Schemas['OfferedSlots'] {
  const { location } = offer;
  const classIds = offer.isForAll ? [] : offer.classIds;
  const slots = chosenSlots(offer, offered).map((slot) => ({
    ...slot,
    id: v5(JSON.stringify([teacherId, slot, location, classIds]), v5.URL),
  }));
  return { slots, classIds, location };
}
