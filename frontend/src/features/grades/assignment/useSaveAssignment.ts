// Saves the assignment dialog in its own class and in each ticked one, as one step.
import { hasFilledRubrics } from '@/domain/gradebook/linked/changes';
import { assignmentCopies } from '@/domain/gradebook/linked/copies';
import { linkedSections, type Section } from '@/domain/gradebook/linked/sections';
import { create, remove, together } from '@/domain/records/edits';
import type { Assignment, Class, Fields, Records } from '@/domain/records/records';
import { rescaling } from '@/domain/rubrics/rescaling';
import { plural } from '@/lib/text';
import { isSameValue } from '@/lib/values';
import { useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';
import { gradesQuestion } from '../gradesQuestion';
import { changesIn, type AssignmentValues } from './assignmentForm';
import { isLocked, plansForEdit, plansForNew, type SectionPlan } from './sectionPlans';
import { leftOutWords } from './sectionWords';
import { unscaledWords } from './unscaledWords';
import { RUBRIC_IN_USE, useChangesStep } from './useChangesStep';

function classOf(records: Records, classId: string): Class {
  const inClass = records.class[classId];
  if (!inClass) throw new Error('This class no longer exists.');
  return inClass;
}

function checkDates(plans: SectionPlan[]) {
  const undated = plans.find(({ isDateValid }) => !isDateValid);
  if (undated) throw new Error(`Enter the due date for ${undated.inClass.name}.`);
}

const lockedAmong = (plans: SectionPlan[]) =>
  plans.filter(({ locked }) => locked).map(({ inClass }) => inClass);

/** `isPrivate` keeps students' names off a projected screen. */
export function useSaveAssignment(isPrivate: boolean) {
  const readRecords = useReadRecords();
  const saveWithUndo = useSaveWithUndo();
  const confirm = useConfirm();
  const withClassCopies = useWithClassCopies();
  const stepOf = useChangesStep();

  /** Gives the new assignment's id. */
  function saveNew(values: AssignmentValues) {
    const records = readRecords();
    const inClass = classOf(records, values.classId);
    const fields = changesIn(values) as Fields<'assignment'>;
    const original = create('assignment', fields);
    const plans = plansForNew(records, inClass, fields, values);
    checkDates(plans);

    const targets = plans
      .filter(({ locked }) => !locked)
      .map((plan) => ({ inClass: plan.inClass, dueDate: plan.dueDate ?? fields.dueDate }));
    const step = together([
      { edits: [original], undo: [remove('assignment', original.id)] },
      assignmentCopies({ originId: original.id, fields, inClass }, targets),
    ]);
    const classes =
      targets.length > 0 ? plural(targets.length + 1, 'class', 'classes') : inClass.name;
    saveWithUndo(
      withClassCopies(step),
      `${fields.title} added to ${classes}${leftOutWords(lockedAmong(plans))}`,
    );
    return original.id;
  }

  function planEdit(id: string, values: AssignmentValues, changed: Partial<AssignmentValues>) {
    const records = readRecords();
    const assignment = records.assignment[id];
    if (!assignment) throw new Error('This assignment no longer exists.');
    const source = { assignment, inClass: classOf(records, assignment.classId) };
    const changes = changesIn(changed, assignment);
    if ('rubric' in changes && hasFilledRubrics(records, assignment))
      throw new Error(RUBRIC_IN_USE);
    const plans = plansForEdit(
      records,
      linkedSections(records, assignment),
      source,
      changes,
      values,
    );
    checkDates(plans);

    const open = plans.filter((plan) => !plan.locked && Object.keys(plan.changes).length > 0);
    const spread = open.flatMap((plan) =>
      plan.assignment ? { assignment: plan.assignment, changes: plan.changes } : [],
    );
    const touched = [{ ...source, changes }, ...open].map((each) => {
      const { totalPoints } = each.changes;
      if (!each.assignment || totalPoints === undefined) return { ...each, scores: [] };
      const { step, moved } = rescaling(records, each.assignment, { ...values, totalPoints });
      return { ...each, scores: [step], rescaled: moved };
    });
    const step = together([
      stepOf([{ assignment, changes }, ...spread]),
      ...touched.flatMap(({ scores }) => scores),
    ]);
    return { records, plans, touched, step };
  }

  /** Gives false if she turns back at the question about grades. */
  async function saveEdit(
    { assignment, sections }: { assignment: Assignment; sections: Section[] },
    values: AssignmentValues,
    changed: Partial<AssignmentValues>,
  ) {
    const { records, plans, touched, step } = planEdit(assignment.id, values, changed);
    if (step.edits.length === 0) return true;

    const question = gradesQuestion(records, step.edits, touched, isPrivate);
    if (question) {
      const message = [question.message, ...unscaledWords(records, touched, values)].join(' ');
      if (!(await confirm({ ...question, message }))) return false;
    }
    if (!isSameValue(planEdit(assignment.id, values, changed).step, step)) {
      throw new Error(
        'Not saved: the assignment was changed elsewhere just now. Check it, and save again.',
      );
    }
    if (plans.length === 0) {
      saveWithUndo(step, `${values.title} changed`);
      return true;
    }
    const leftOut = [
      ...sections.filter(isLocked).map(({ inClass }) => inClass),
      ...lockedAmong(plans),
    ];
    const count = plural(touched.length, 'section');
    saveWithUndo(step, `${values.title} changed in ${count}${leftOutWords(leftOut)}`);
    return true;
  }

  return { saveNew, saveEdit };
}
