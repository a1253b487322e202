// Makes groups that keep chosen students apart and give everyone new partners.
//
// A group's id is the time at which it was made and its number, as in `1798731000000-3`. So the
// students' `pastGroups` also say what the latest groups are, on every device.
import { arrange, shuffled, type Random } from './arrange';
import { mustBeApart } from './needs';
import type { Member } from './roster';
import type { PlaceChange } from './steps';

/** How many of her groups a student's place remembers. */
export const GROUPS_KEPT = 5;
/** Far more than any number of repeated partners costs. */
const NOT_APART = 100_000;

export interface GroupRule {
  by: 'size' | 'count';
  number: number;
}

/** By size, groups are that size or smaller, except that nobody is left alone. */
export function groupCount(students: number, { by, number }: GroupRule): number {
  if (by === 'count') return Math.min(number, students);
  const most = Math.max(Math.floor(students / 2), 1);
  return Math.min(Math.ceil(students / number), most);
}

/** The more recent a group that they shared, the more it costs. */
function costOfRepeat(a: Member, b: Member): number {
  const recency = ({ pastGroups }: Member, id: string) =>
    Math.max(GROUPS_KEPT + 1 - (pastGroups.length - pastGroups.indexOf(id)), 1);
  const shared = a.pastGroups.filter((id) => b.pastGroups.includes(id));
  return shared.reduce((sum, id) => sum + recency(a, id) * recency(b, id), 0);
}

/** Their sizes differ by at most one. */
export function makeGroups(present: Member[], rule: GroupRule, random: Random): Member[][] {
  const count = groupCount(present.length, rule);
  const slots = [...present.keys()];
  // Each student's cost beside every other is worked out once, since the search asks often.
  const priced = present.map((member, place) => ({
    member,
    place,
    costs: present.map((it) => (mustBeApart(member, it) ? NOT_APART : costOfRepeat(member, it))),
  }));
  const arranged = arrange(
    shuffled(priced, random),
    {
      neighbors: slots.map((slot) =>
        slots.filter((it) => it !== slot && (it - slot) % count === 0),
      ),
      ofPair: (a, b) => a.costs[b.place] ?? 0,
    },
    random,
  );
  return Array.from({ length: count }, (_, group) =>
    arranged.flatMap((it, slot) => (it && slot % count === group ? it.member : [])),
  );
}

export function keepsAllApart(groups: Member[][]): boolean {
  return !groups.some((group) =>
    group.some((a) => group.some((b) => a !== b && mustBeApart(a, b))),
  );
}

export interface MadeGroups {
  /** In milliseconds. */
  madeAt: number;
  groups: { number: number; members: Member[] }[];
}

export function latestGroups(members: Member[]): MadeGroups | null {
  const memberships = members.flatMap((member) => {
    const [, time, number] = /^(\d{1,13})-(\d+)$/.exec(member.pastGroups.at(-1) ?? '') ?? [];
    return time ? { member, time: Number(time), number: Number(number) } : [];
  });
  if (memberships.length === 0) return null;
  const madeAt = Math.max(...memberships.map(({ time }) => time));
  const latest = memberships.filter(({ time }) => time === madeAt);
  const numbers = [...new Set(latest.map(({ number }) => number))].sort((a, b) => a - b);
  const groups = numbers.map((number) => ({
    number,
    members: latest.filter((it) => it.number === number).map(({ member }) => member),
  }));
  return { madeAt, groups };
}

/** Makes these the latest groups of the `members`, even if another device's clock ran ahead. */
export function rememberGroups(members: Member[], groups: Member[][], now: number): PlaceChange[] {
  const madeAt = Math.max(now, (latestGroups(members)?.madeAt ?? 0) + 1);
  return groups.flatMap((group, place) =>
    group.map(({ id, pastGroups }): PlaceChange => {
      const all = [...pastGroups, `${madeAt}-${place + 1}`];
      return [id, { pastGroups: all.slice(-GROUPS_KEPT) }];
    }),
  );
}
