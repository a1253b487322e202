import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chance } from '../sample/invent';
import { fillDesks } from './fill';
import {
  groupCount,
  GROUPS_KEPT,
  keepsAllApart,
  latestGroups,
  makeGroups,
  rememberGroups,
} from './groups';
import { unmetNeeds } from './needs';
import { nextTurn } from './picker';
import { areNeighbors, MAX_DESKS, presetDesks, PRESETS, ROOM_SIDE, type Preset } from './rooms';
import type { Member } from './roster';
import { valuesOfPlace } from './steps';

const RUNS = { seed: 7, numRuns: 60 };
const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

function seeded(seed: number) {
  let draws = 0;
  return () => chance(seed, (draws += 1), 'draw');
}

function classOf(size: number, values: (place: number) => Partial<Member> = () => ({})): Member[] {
  return Array.from({ length: size }, (_, place) => ({
    id: `s${place}`,
    label: `Student ${place}`,
    ...valuesOfPlace(undefined),
    ...values(place),
  }));
}

const idsOf = (members: Iterable<Member>) => [...members].map(({ id }) => id);

test.each(PRESET_NAMES)('%s has a desk for everyone, within the server’s limits', (preset) => {
  for (let size = 1; size <= 250; size += 1) {
    const desks = presetDesks(preset, size);
    expect(desks.length).toBeGreaterThanOrEqual(Math.min(size, MAX_DESKS));
    expect(desks.length).toBeLessThanOrEqual(Math.min(size + 9, MAX_DESKS));
    expect(new Set(desks.map(({ x, y }) => `${x},${y}`)).size).toBe(desks.length);
    expect(Math.max(...desks.flatMap(({ x, y }) => [x, y]))).toBeLessThan(ROOM_SIDE);
  }
});

describe('filling desks', () => {
  test('without needs, the order is kept', () => {
    const members = classOf(10);
    const { sitters } = fillDesks(presetDesks('Pairs', 14), members, seeded(1));
    expect(idsOf(sitters.values())).toEqual(idsOf(members));
  });

  test('needs that some chart meets are met, and everyone has one desk', () => {
    const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 25, size: 'max' });
    const rooms = [fc.constantFrom(...PRESET_NAMES), fc.integer({ min: 4, max: 36 })] as const;
    const property = fc.property(...rooms, pairs, fc.nat(), (preset, size, wanted, seed) => {
      // The needs are read off a chart, so they can be met. Its order is then thrown away.
      const desks = presetDesks(preset, size);
      const random = seeded(seed);
      const apart = wanted
        .map((pair) => pair.map((place) => place % size))
        .filter(([a = 0, b = 0]) => desks[a] && desks[b] && !areNeighbors(desks[a], desks[b]));
      const members = classOf(size, (place) => ({
        sitsInFront: desks[place]?.y === desks[0]?.y && random() < 0.6,
        keptApart: apart.flatMap((pair, set) => (pair.includes(place) ? String(set) : [])),
      }));
      const filled = fillDesks(desks, members.toReversed(), random);
      expect(unmetNeeds(filled)).toEqual([]);
      expect(idsOf(filled.sitters.values()).sort()).toEqual(idsOf(members).sort());
    });
    fc.assert(property, RUNS);
  });

  test('desks that touch at a corner are neighbors', () => {
    const desks = [0, 1].map((line) => ({ id: `d${line}`, x: line, y: line }));
    const members = classOf(2, () => ({ keptApart: ['set'] }));
    expect(unmetNeeds(fillDesks(desks, members, seeded(1)))).toHaveLength(1);
  });

  test('with too few desks, whoever needs the front still gets it', () => {
    const members = classOf(12, (place) => ({ sitsInFront: place === 11 }));
    const filled = fillDesks(presetDesks('Rows', 10), members, seeded(1));
    expect(idsOf(filled.unseated)).toEqual(['s9', 's10']);
    expect(unmetNeeds(filled)).toEqual([]);
  });
});

describe('the picker', () => {
  /** Takes turns among those present, and gives who had them. */
  function pick(members: Member[], present: Member[], turns: number, random = seeded(1)) {
    const picked: string[] = [];
    while (picked.length < turns) {
      const turn = nextTurn(members, present, random, picked.at(-1));
      if (!turn) break;
      turn.member.pickedInRound = turn.round;
      picked.push(turn.member.id);
    }
    return picked;
  }

  test('each round has everyone present once, and nobody twice in a row', () => {
    const sizes = [fc.integer({ min: 2, max: 30 }), fc.nat(5)] as const;
    const property = fc.property(...sizes, fc.nat(), (here, absent, seed) => {
      const members = classOf(here + absent);
      const present = members.slice(absent);
      const picked = pick(members, present, 3 * here, seeded(seed));
      for (const start of [0, here, 2 * here]) {
        expect(picked.slice(start, start + here).sort()).toEqual(idsOf(present).sort());
      }
      expect(picked.filter((id, turn) => id === picked[turn - 1])).toEqual([]);
    });
    fc.assert(property, RUNS);
  });

  test('a student who missed a round goes first, and only once', () => {
    const members = classOf(8);
    pick(members, members.slice(1), 9);
    const rest = pick(members, members, 6);
    expect(rest.lastIndexOf('s0')).toBe(0);
  });

  test('a newcomer has one turn in the current round, and does not catch up', () => {
    const members = classOf(5, (place) => ({ pickedInRound: [0, 6, 5, 5, 5][place] }));
    expect(pick(members, members, 4).sort()).toEqual(['s0', 's2', 's3', 's4']);
  });

  test('nobody is picked when everyone is absent', () => {
    expect(nextTurn(classOf(3), [], seeded(1))).toBeNull();
  });
});

describe('groups', () => {
  function regroup(members: Member[], size: number, seed: number, now = 1000) {
    const groups = makeGroups(members, { by: 'size', number: size }, seeded(seed));
    const changes = new Map(rememberGroups(members, groups, now));
    for (const member of members) Object.assign(member, changes.get(member.id));
    return groups;
  }

  test('everyone is in one group, sizes are even, and sets are kept apart', () => {
    const sizes = [fc.integer({ min: 6, max: 36 }), fc.integer({ min: 2, max: 5 })] as const;
    const property = fc.property(...sizes, fc.nat(), (students, size, seed) => {
      const count = groupCount(students, { by: 'size', number: size });
      const members = classOf(students, (place) => ({
        keptApart: place < 2 * count ? [`set ${place % 2}`] : [],
      }));
      const groups = regroup(members, size, seed);
      const lengths = groups.map(({ length }) => length);
      expect(idsOf(groups.flat()).sort()).toEqual(idsOf(members).sort());
      expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1);
      expect(Math.min(...lengths)).toBeGreaterThan(1);
      expect(keepsAllApart(groups)).toBe(true);
    });
    fc.assert(property, RUNS);
  });

  test('24 students in threes meet no partner twice in four times', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const members = classOf(24);
      const groups = [0, 1, 2, 3].flatMap((time) => regroup(members, 3, seed + time));
      const pairs = groups.flatMap((group) =>
        group.flatMap((a) => group.flatMap((b) => (a.id < b.id ? `${a.id} ${b.id}` : []))),
      );
      expect(new Set(pairs).size).toBe(4 * 24);
    });
    fc.assert(property, { ...RUNS, numRuns: 15 });
  });

  test('a set larger than the number of groups is reported', () => {
    const members = classOf(6, (place) => ({ keptApart: place < 3 ? ['set'] : [] }));
    expect(keepsAllApart(makeGroups(members, { by: 'count', number: 2 }, seeded(1)))).toBe(false);
  });

  test('only the latest few are kept, and the last is found though the clock went back', () => {
    const members = classOf(9);
    const made = [9, 8, 7, 6, 5, 4, 3].map((now) => regroup(members, 3, now, now));
    const found = latestGroups(members)?.groups.map((group) => idsOf(group.members));
    expect(found).toEqual(made.at(-1)?.map((group) => idsOf(group).sort()));
    expect(members[0]?.pastGroups).toHaveLength(GROUPS_KEPT);
  });
});
