// What a teacher can do to a chart. Each step has its undo, and says what happened.
import { newId } from '@/lib/ids';
import { plural } from '@/lib/text';
import { together, type Undoable } from '../records/edits';
import type { Records } from '../records/records';
import { shuffled, type Random } from './arrange';
import { seatingOf, type Desk, type Seating, type Spot } from './chart';
import { fillDesks } from './fill';
import { unmetNeeds } from './needs';
import { withDeskMoved } from './rooms';
import { membersOf, type Member } from './roster';
import { seat, setDesks } from './steps';

export interface ChartStep extends Undoable {
  done: string;
  /** What could not be done. It names nobody, since the chart may be projected. */
  shortfall?: string;
  hasUnmetNeeds?: boolean;
}

function shortfallOf({ unseated: { length } }: Seating<Member>): string | undefined {
  if (length === 0) return undefined;
  return `There are too few desks: ${plural(length, 'student has', 'students have')} none.`;
}

export function chartSteps(records: Records, classId: string, random: Random = Math.random) {
  const members = membersOf(records, classId);
  const seating = seatingOf(records, classId, members);
  const { desks, sitters } = seating;
  const seatAll = (places: [string, string | null][]) => seat(records, classId, new Map(places));
  const withDesks = (next: Desk[]) => setDesks(records, classId, next);

  function fill(room: Desk[], inOrder: Member[], done: string): ChartStep {
    const filled = fillDesks(room, inOrder, random);
    const deskOf = new Map([...filled.sitters].map(([deskId, { id }]) => [id, deskId]));
    const step = seatAll(members.map(({ id }) => [id, deskOf.get(id) ?? null]));
    return {
      ...step,
      done,
      shortfall: shortfallOf(filled),
      hasUnmetNeeds: unmetNeeds(filled).length > 0,
    };
  }

  return {
    members,
    seating,
    fillByName: () => fill(desks, members, 'Filled the desks by name.'),
    fillAtRandom: () => fill(desks, shuffled(members, random), 'Filled the desks at random.'),
    emptyDesks: (): ChartStep => ({
      ...seatAll(members.map(({ id }) => [id, null])),
      done: 'Emptied the desks.',
    }),

    /** The students keep their order from front to back, and those without a desk follow. */
    replaceDesks(room: Desk[], name: string): ChartStep {
      const filled = fill(room, [...sitters.values(), ...seating.unseated], `Set up ${name}.`);
      return { ...filled, ...together([withDesks(room), filled]) };
    },

    addDesk: ({ x, y }: Spot): ChartStep => ({
      ...withDesks([...desks, { id: newId(), x, y }]),
      done: 'Added a desk.',
    }),
    moveDesk: (desk: Desk, to: Spot): ChartStep => ({
      ...withDesks(withDeskMoved(desks, desk, to)),
      done: 'Moved the desk.',
    }),
    removeDesk(desk: Desk): ChartStep {
      const sitter = sitters.get(desk.id);
      const rest = withDesks(desks.filter(({ id }) => id !== desk.id));
      return {
        ...rest,
        done: `Removed the desk.${sitter ? ` ${sitter.label} has none now.` : ''}`,
      };
    },

    /** Whoever sits there takes her desk, or is left without one if she had none. */
    moveStudent(member: Member, to: Desk): ChartStep {
      const from = desks.find(({ id }) => sitters.get(id)?.id === member.id)?.id ?? null;
      const other = sitters.get(to.id);
      if (!other) return { ...seatAll([[member.id, to.id]]), done: `Moved ${member.label}.` };
      const step = seatAll([
        [member.id, to.id],
        [other.id, from],
      ]);
      const done = from
        ? `${member.label} and ${other.label} swapped desks.`
        : `Moved ${member.label}. ${other.label} has no desk now.`;
      return { ...step, done };
    },
    unseat: (member: Member): ChartStep => ({
      ...seatAll([[member.id, null]]),
      done: `${member.label} has no desk now.`,
    }),
  };
}

export type ChartSteps = ReturnType<typeof chartSteps>;
