// The sentences of a move's preview that say more than a count.
import { shownIn } from '@/domain/gradebook/shownGrade';
import { isGraded, type Standing } from '@/domain/gradebook/standing';
import { describeScore } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import { isHeldBack, wentTo, wouldChange } from '@/domain/move/earlierScores';
import type { ClassMove, MovedScore } from '@/domain/move/sectionMove';
import { lockReason } from '@/domain/schedule/calendar';
import { tagsOfWork } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import { inWords } from '@/lib/list';

export const isByStandards = (standing: Standing) => rulesOf(standing.class).byStandards;

export function headline({ before, present }: ClassMove, after: Standing): string {
  const [from, to] = [before.class.name, after.class.name];
  if (isByStandards(before) && isByStandards(after)) return `From ${from} to ${to}`;
  if (isByStandards(after)) {
    return `${before.shown.label} stays in ${from}, as ${to} is graded by standards alone`;
  }
  if (present && present.current !== null) {
    return present.shown.label === after.shown.label
      ? `The grade in ${to} stays ${after.shown.label}`
      : `${present.shown.label} in ${to} becomes ${after.shown.label}`;
  }
  if (isByStandards(before)) {
    return `${from} has no percentage. In ${to} it is ${after.shown.label}`;
  }
  return `${before.shown.label} in ${from} becomes ${after.shown.label} in ${to}`;
}

/** What counts in place of each score that stays behind, where the new class has one of its own. */
export function earlierScoreNotes({ before, after, present, scores }: ClassMove): string[] {
  const [from, to] = [before.class.name, after?.class.name];
  return scores.flatMap(({ result, earlier, choices }) => {
    if (!earlier || !after) return [];
    const { title } = result.assignment;
    const [kept, left] = [earlier, result].map(({ work }) => describeScore(work) || 'blank');
    const seen = earlier.assignment.held ? '' : ', and the family sees it';
    const counts = present
      ? `${title}: the ${kept} in ${to} counts now.`
      : `${title}: the earlier ${kept} in ${to} counts again${seen}.`;
    if (!wouldChange(result, earlier)) return counts;

    const other =
      kept === left ? `The version in ${from}, whose details differ,` : `The ${left} in ${from}`;
    if (isHeldBack(result, earlier)) {
      const isLocked = lockReason(after.class, earlier.assignment.dueDate);
      const comesLater = wentTo(after, earlier, result) && !isLocked;
      const offer = comesLater ? ' Once you release it, Bring Grades offers it.' : '';
      return `${counts} ${other} stays behind while it is held.${offer}`;
    }
    const unless = choices.includes(earlier.assignment) ? ' unless you choose it below' : '';
    return `${counts} ${other} stays behind${unless}.`;
  });
}

function goesOutOfSight({ result, target }: MovedScore): boolean {
  return Boolean(target?.assignment.held) && !result.assignment.held && isGraded(result.grade);
}

/** For released scores that go onto held work. */
export function familyNotes({ after, scores }: ClassMove): string[] {
  const hidden = scores.filter(goesOutOfSight).flatMap(({ target }) => target?.assignment ?? []);
  if (!after || hidden.length === 0) return [];
  const [score, it] = hidden.length === 1 ? ['score', 'it'] : ['scores', 'them'];
  const levels = hidden.flatMap(tagsOfWork).length > 0 ? `, or the levels from ${it},` : '';
  const titles = inWords(hidden.map(({ title }) => title));
  return [
    `The family will not see the ${score} for ${titles}${levels} until you release ${it} in ${after.class.name}.`,
  ];
}

const FINAL_PARTS = [
  ['overrides', ['percent']],
  ['marks', ['mark']],
  ['ratings', ['conduct', 'effort']],
  ['comments', ['comment']],
] as const;

/** Names what the teacher gave on the finals sheet that the new class will have too. */
export function finalsNotes({ before, after }: ClassMove): string[] {
  const [own, theirs] = [before.enrollment.finals ?? [], after?.enrollment.finals ?? []];
  const going = FINAL_PARTS.filter(([, fields]) =>
    fields.some((field) =>
      own.some((given) => given[field] != null && theirs.some((it) => it[field] === given[field])),
    ),
  );
  if (going.length === 0) return [];
  return [`The ${inWords(going.map(([name]) => name))} for the report card go with the student.`];
}

/** What the report card will show for each term in which scores stay behind. */
export function cardNotes({ before, after, termsLeft }: ClassMove): string[] {
  if (!after || isByStandards(before)) return [];
  const [from, to] = [before.class.name, after.class.name];
  return termsLeft.map(({ name, place, isOnCard, until }) => {
    if (!isOnCard) return `The report card will have no ${name} grade from ${from}.`;
    const { label } = shownIn(before.course, place);
    const day = until ? `, “until ${formatDay(until, 'MMM d')}”` : '';
    return `For ${name}, the report card will show ${label} in ${from}${day}, unless ${to} gives a grade in that term.`;
  });
}

/** Why the same evidence gives another level. */
export function orderNotes({ before, after, reordered }: ClassMove): string[] {
  const day = (date: string) => formatDay(date, 'MMM d');
  const notes = reordered.byDueDate.map(
    ({ title, from, to }) =>
      `${title} is due ${day(to)} in ${after?.class.name}, not ${day(from)} as in ${before.class.name}, so the evidence counts in another order.`,
  );
  if (reordered.withinDay.length === 0) return notes;
  return [
    ...notes,
    `Evidence of one day counts in the order it was created, and ${after?.class.name} created ${inWords(reordered.withinDay)} at another time.`,
  ];
}
