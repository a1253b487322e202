// The assignment dialog's rules: what it holds, and what it refuses.
import { z } from 'zod';
import { edited, scoresOf } from '@/domain/gradebook/linked/changes';
import type { Changes } from '@/domain/gradebook/linked/spread';
import { MAX_SCORE } from '@/domain/grading/parseScore';
import { ASSIGNMENT_TYPES, rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Assignment, Class, Records } from '@/domain/records/records';
import type { Rubric } from '@/domain/rubrics/marks';
import { rescaling, type Rescale } from '@/domain/rubrics/rescaling';
import { lockReason } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { amount, day, optionalText, requiredText } from '@/ui/forms/rules';
import { attachmentsSchema } from '@/widgets/files/attachmentRules';
import { tagsSchema } from '@/widgets/standards/tagRules';
import { UNCONFIRMED } from '../ExtraCreditCheck';

/** The fields that are stored. */
export const storedFields = z.object({
  title: requiredText('Title'),
  classId: z.string().min(1, 'Class is required'),
  type: z.enum(ASSIGNMENT_TYPES),
  category: z.string().transform((id) => id || null),
  totalPoints: amount('Total points', MAX_SCORE),
  dueDate: day('Due date'),
  held: z.boolean(),
  neverDrop: z.boolean(),
  instructions: optionalText(10_000).transform((text) => text || null),
  attachments: attachmentsSchema,
  standards: tagsSchema,
  rubric: z.custom<Rubric>().nullable(),
});

const fields = storedFields.extend({
  confirmed: z.string(),
  /** Whether the scores that the rubric gave, and the typed ones, follow a new total. */
  scalesRubric: z.boolean(),
  scalesTyped: z.boolean(),
  /** The other classes that are ticked. */
  otherClasses: z.array(z.string()),
  /** The due dates that she typed for other classes, by class id. */
  ownDates: z.record(z.string(), z.string()),
  /** The other classes' own values that she chose to replace, each as `replacedKey` gives it. */
  replaced: z.array(z.string()),
});

export type TypedAssignment = z.input<typeof fields>;
export type AssignmentValues = z.output<typeof fields>;
export type SectionChoices = Pick<AssignmentValues, 'otherClasses' | 'ownDates' | 'replaced'>;

export const replacedKey = (classId: string, field: string) => `${classId} ${field}`;

export function formOf(assignment: Assignment | undefined, classId: string): TypedAssignment {
  return {
    title: assignment?.title ?? '',
    classId,
    type: assignment?.type ?? 'homework',
    totalPoints: assignment?.totalPoints ?? 100,
    dueDate: assignment?.dueDate ?? today(),
    held: assignment?.held ?? false,
    category: assignment?.category ?? '',
    neverDrop: assignment?.neverDrop ?? false,
    instructions: assignment?.instructions ?? '',
    attachments: assignment?.attachments ?? [],
    standards: assignment?.standards ?? [],
    rubric: assignment?.rubric ?? null,
    confirmed: String(assignment?.totalPoints ?? ''),
    scalesRubric: true,
    scalesTyped: false,
    otherClasses: [],
    ownDates: {},
    replaced: [],
  };
}

/** The stored fields among `values` that differ from the assignment's. */
export function changesIn(values: Partial<AssignmentValues>, assignment?: Assignment): Changes {
  const names = storedFields.keyof().options.filter((name) => values[name] !== undefined);
  const changed = names.filter(
    (name) => !assignment || !isSameValue(values[name], assignment[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, values[name]]));
}

/** The fields that are valid so far, for a preview while she types. */
export function validSoFar(typed: TypedAssignment): Partial<AssignmentValues> {
  const parsed = storedFields
    .keyof()
    .options.map((name) => [name, storedFields.shape[name].safeParse(typed[name]).data]);
  return Object.fromEntries(parsed) as Partial<AssignmentValues>;
}

const NO_POINTS: Record<GradeRules['method'], string> = {
  average: 'Work worth 0 points has no percentage, so its scores do not move the current grade.',
  points:
    'Work worth 0 points is a bonus: its scores add to the points earned, and raise the grade.',
  weighted:
    'Work worth 0 points is a bonus: its scores raise its category, once that has other graded work.',
};

/** After any rescaling. */
export function highestScoreOf(
  records: Records,
  assignment: Assignment | undefined,
  rescale: Rescale,
) {
  if (!assignment) return 0;
  const { edits } = rescaling(records, assignment, rescale).step;
  return Math.max(0, ...scoresOf(edited(records, edits), assignment.id));
}

/** Why these points would mean extra credit, if they would. */
export function extraCreditReason(points: number | null, highestScore: number, inClass?: Class) {
  if (points === 0) return NO_POINTS[rulesOf(inClass).method];
  if (points === null || points >= highestScore) return null;
  return `A score of ${highestScore} is already entered, which is more than ${points}.`;
}

export function assignmentSchema(records: Records, assignment?: Assignment) {
  return fields
    .refine(
      (values) =>
        values.confirmed === String(values.totalPoints) ||
        !storedFields.shape.totalPoints.safeParse(values.totalPoints).success ||
        !extraCreditReason(values.totalPoints, highestScoreOf(records, assignment, values)),
      { path: ['confirmed'], error: UNCONFIRMED },
    )
    .superRefine(({ classId, dueDate, category, type }, context) => {
      const refuse = (field: string, message: string) =>
        context.addIssue({ code: 'custom', path: [field], message });
      const inClass = records.class[classId];
      const locked =
        lockReason(inClass, dueDate) ?? lockReason(inClass, assignment?.dueDate ?? dueDate);
      if (locked) refuse('dueDate', locked);
      if (!rulesOf(inClass).categories.some(({ id }) => id === (category ?? type)))
        refuse('category', 'Choose one of the class’s categories');
    });
}
