// How a mastery figure comes about, in words that a parent can follow. There are no percentages,
// because a class that is graded by standards shows none.
import { plural } from '@/lib/text';
import type { Evidence } from './evidence';
import { masteryOf, type MasteryRule } from './mastery';
import { levelName, type Scale } from './scale';

/** Such as '3 Proficient'. */
export function levelInWords(scale: Scale, level: number): string {
  return `${level} ${levelName(scale, level)}`.trim();
}

export function evidenceTitle({ title }: Pick<Evidence, 'title'>): string {
  return title ?? 'Observed in class';
}

/** What scored work gave the level, such as '7 of 8 points for Method and Data · Attempt 2'. */
export function evidenceBasis({ work }: Evidence, all: readonly Evidence[]): string {
  if (!work) return '';
  const { points, outOf, criteria, attempt, assignmentId } = work;
  const part = criteria.length > 0 ? ` for ${new Intl.ListFormat('en').format(criteria)}` : '';
  const score = `${points} of ${outOf} ${outOf === 1 ? 'point' : 'points'}${part}`;
  const isRetaken = all.some(
    (each) => each.work?.assignmentId === assignmentId && each.work.attempt > 1,
  );
  return isRetaken ? `${score} · Attempt ${attempt}` : score;
}

export function methodInWords({ method, weight, times }: MasteryRule, scale: Scale): string {
  const shares = `${weight} parts in 100, and`;
  switch (method) {
    case 'latest':
      return 'The newest level counts.';
    case 'highest':
      return 'The highest level counts.';
    case 'mean':
      return 'Every level counts the same: the figure is their average.';
    case 'mode':
      return 'The level shown most often counts. In a tie, it is the one shown last.';
    case 'decaying':
      return `Each new level counts for ${shares} the figure so far for the other ${100 - weight}.`;
    case 'weighted':
      return `The newest level counts for ${shares} the average of the earlier ones for the other ${100 - weight}.`;
    case 'times':
      return `The student must reach ${levelName(scale, scale.mastery)} or above ${plural(times, 'time')}. The figure is then the average of those levels.`;
  }
}

/** The method at work on these levels, oldest first, a sentence for each step. */
export function workingOf(rule: MasteryRule, levels: readonly number[], scale: Scale): string[] {
  const mastery = masteryOf(rule, levels, scale.mastery);
  if (levels.length === 0) return [];
  if (!mastery) {
    const reached = levels.filter((level) => level >= scale.mastery).length;
    return [`That has happened ${plural(reached, 'time')} so far, so there is no level yet.`];
  }
  const figure = mastery.value.toFixed(2);
  const steps =
    levels.length === 1
      ? [`There is one level so far, so the figure is ${figure}.`]
      : stepsOf(rule, levels, scale, figure);
  const name = levelName(scale, mastery.level);
  const verb = mastery.value === mastery.level ? 'is' : 'is rounded to';
  return [...steps, `${figure} ${verb} level ${mastery.level}, ${name}.`];
}

function stepsOf(rule: MasteryRule, levels: readonly number[], scale: Scale, figure: string) {
  const figureOf = (some: readonly number[], method = rule.method) =>
    masteryOf({ ...rule, method }, some, scale.mastery)?.value.toFixed(2) ?? '';
  const averageOf = (some: readonly number[]) =>
    `(${some.join(' + ')}) ÷ ${some.length} = ${figureOf(some, 'mean')}.`;
  const earlier = levels.slice(0, -1);

  switch (rule.method) {
    case 'latest':
      return [`The newest is ${levels.at(-1)}.`];
    case 'highest':
      return [`The highest is ${Number(figure)}.`];
    case 'mean':
      return [averageOf(levels)];
    case 'mode': {
      const count = levels.filter((level) => level === Number(figure)).length;
      return [
        `Level ${Number(figure)} was shown ${plural(count, 'time')} out of ${levels.length}.`,
      ];
    }
    case 'decaying':
      return levels.map((level, place) => {
        if (place === 0) return `The first level is ${level}.`;
        const before = figureOf(levels.slice(0, place));
        const after = figureOf(levels.slice(0, place + 1));
        const effect =
          before === after ? 'keeps the figure at' : `moves the figure from ${before} to`;
        return `Then a ${level} ${effect} ${after}.`;
      });
    case 'weighted':
      return [
        `The earlier levels average ${figureOf(earlier, 'mean')}.`,
        `With the newest, a ${levels.at(-1)}, the figure is ${figure}.`,
      ];
    case 'times':
      return [averageOf(levels.filter((level) => level >= scale.mastery))];
  }
}
