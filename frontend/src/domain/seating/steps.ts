// The edits that change a chart or its students' places, each with its undo.
import { newId } from '@/lib/ids';
import { isSameValue } from '@/lib/values';
import { create, setForStudent, together, update, type Undoable } from '../records/edits';
import type { Fields, Records } from '../records/records';
import { chartOf, placesOf, type Desk, type Place } from './chart';

export type PlaceValues = Required<Omit<Fields<'seatPlace'>, 'classId' | 'studentId'>>;
export type PlaceChange = readonly [studentId: string, values: Partial<PlaceValues>];

export function valuesOfPlace(place: Place | undefined): PlaceValues {
  return {
    desk: place?.desk ?? null,
    sitsInFront: place?.sitsInFront ?? false,
    keptApart: place?.keptApart ?? [],
    pickedInRound: place?.pickedInRound ?? 0,
    pastGroups: place?.pastGroups ?? [],
  };
}

/** Writes only the values that differ, so that what was changed elsewhere in the others survives. */
export function changePlaces(records: Records, classId: string, changes: PlaceChange[]): Undoable {
  const places = placesOf(records, classId);
  const steps = changes.flatMap(([studentId, after]) => {
    const before = valuesOfPlace(places.get(studentId));
    const given = Object.keys(after) as (keyof PlaceValues)[];
    const fields = given.filter((field) => !isSameValue(before[field], after[field]));
    if (fields.length === 0) return [];
    const setTo = (values: Partial<PlaceValues>) => {
      const set = Object.fromEntries(fields.map((field) => [field, values[field]]));
      return setForStudent('seatPlace', { ...set, classId, studentId });
    };
    return { edits: [setTo(after)], undo: [setTo(before)] };
  });
  return together(steps);
}

/**
 * Gives each of these students a desk, or none. Whoever else claims one of those desks loses it,
 * so that a student who left and comes back does not push a classmate out.
 */
export function seat(
  records: Records,
  classId: string,
  desks: Map<string, string | null>,
): Undoable {
  const taken = new Set(desks.values());
  const rivals = [...placesOf(records, classId).values()].filter(
    ({ studentId, desk }) => desk && taken.has(desk) && !desks.has(studentId),
  );
  return changePlaces(records, classId, [
    ...[...desks].map(([studentId, desk]): PlaceChange => [studentId, { desk }]),
    ...rivals.map(({ studentId }): PlaceChange => [studentId, { desk: null }]),
  ]);
}

/** Undoing a class's first desks leaves an empty chart, and so puts nothing in the trash. */
export function setDesks(records: Records, classId: string, desks: Desk[]): Undoable {
  const chart = chartOf(records, classId);
  const id = chart?.id ?? newId();
  return {
    edits: [
      chart
        ? update('seatingChart', id, { desks })
        : create('seatingChart', { classId, desks }, id),
    ],
    undo: [update('seatingChart', id, { desks: chart?.desks ?? [] })],
  };
}
