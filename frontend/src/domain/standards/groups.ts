// Who needs a standard again: the class in groups by level, and those groups in a lesson.
//
// A lesson holds no names, because all of it is copied to other sections, to templates and to next
// year. It holds an activity whose id names the standard and the size, as in `groups:ID:4`. Whoever
// opens the lesson sees the groups of its own class, worked out from that.
import { groupCount } from '../seating/groups';
import { update, type Undoable } from '../records/edits';
import type { Fields, Row, Schemas } from '../records/records';
import { isAttending, type StudentResult } from './classLevels';
import { levelName, type Scale } from './scale';
import { namesStandard, standardLabel, tagOf, type Standard } from './tags';

const ACTIVITY_MINUTES = 15;

export interface Group {
  name: string;
  /** Null for students who have no level. */
  level: number | null;
  members: StudentResult[];
}

/** The neediest come first. A `size` of 0 splits no group, and empty groups are left out. */
export function groupsOf(
  results: readonly StudentResult[],
  scale: Scale,
  size: number,
  today: string,
): Group[] {
  const attending = results.filter(({ standing }) => isAttending(standing, today));
  const levelOf = ({ result }: StudentResult) => result.mastery?.level ?? 0;
  const unplaced = attending.filter(({ result }) => !result.mastery);
  const below = scale.levels.slice(0, scale.mastery - 1).map((_, place) => ({
    name: levelName(scale, place + 1),
    level: place + 1,
    members: attending.filter((each) => levelOf(each) === place + 1),
  }));
  const groups: Group[] = [
    ...below,
    {
      name: 'Not mastered often enough yet',
      level: null,
      members: unplaced.filter(({ result }) => result.evidence.length > 0),
    },
    {
      name: 'No evidence yet',
      level: null,
      members: unplaced.filter(({ result }) => result.evidence.length === 0),
    },
    {
      name: 'Mastered',
      level: scale.mastery,
      members: attending.filter((each) => levelOf(each) >= scale.mastery),
    },
  ];
  return groups.filter(({ members }) => members.length > 0).flatMap((it) => split(it, size));
}

/** Students with like figures stay together, and the sizes differ by at most one. */
function split(group: Group, size: number): Group[] {
  const count = size > 0 ? groupCount(group.members.length, { by: 'size', number: size }) : 1;
  if (count === 1) return [group];
  const valueOf = ({ result }: StudentResult) => result.mastery?.value ?? 0;
  const members = group.members.toSorted((a, b) => valueOf(a) - valueOf(b));
  const startOf = (part: number) => Math.ceil((part * members.length) / count);
  return Array.from({ length: count }, (_, part) => ({
    ...group,
    name: `${group.name}, group ${part + 1}`,
    members: members.slice(startOf(part), startOf(part + 1)),
  }));
}

/** A standard's name may be a paragraph, and a title takes 200 characters. */
export function shortLabel(standard: Standard): string {
  const letters = Array.from(standardLabel(standard));
  return letters.length > 80 ? `${letters.slice(0, 79).join('')}…` : letters.join('');
}

/** The standards by which the lesson groups its class. */
export function groupingsOf({ activities }: Pick<Fields<'lesson'>, 'activities'>) {
  return activities.flatMap(({ id }) => {
    const [, standardId, size] = /^groups:(.+):(\d{1,2})$/.exec(id) ?? [];
    return standardId ? [{ standardId, size: Number(size) }] : [];
  });
}

export function groupsActivity(standard: Standard, size: number): Schemas['Activity'] {
  const limit = size > 0 ? `, about ${size} to a group` : '';
  return {
    id: `groups:${standard.standardId}:${size}`,
    title: `Small groups: ${shortLabel(standard)}`,
    duration: ACTIVITY_MINUTES,
    description: `Group the class by level in this standard${limit}. Teach it again to the groups that have not mastered it.`,
  };
}

/** A lesson that groups by this standard already keeps that activity's words, with the new size. */
export function withGroups(lesson: Row<'lesson'>, standard: Standard, size: number): Undoable {
  const { activities, standards = [] } = lesson;
  const added = groupsActivity(standard, size);
  const isForStandard = ({ id }: { id: string }) => id.startsWith(`groups:${standard.standardId}:`);
  const changed = {
    activities: activities.some(isForStandard)
      ? activities.map((each) => (isForStandard(each) ? { ...each, id: added.id } : each))
      : [...activities, added],
    standards: namesStandard(lesson, standard.standardId)
      ? standards
      : [...standards, tagOf(standard)],
  };
  return {
    edits: [update('lesson', lesson.id, changed)],
    undo: [update('lesson', lesson.id, { activities, standards })],
  };
}
