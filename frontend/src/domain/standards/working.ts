// How a mastery figure comes about, in words that a parent can follow. There are no percentages,
// because a class that is graded by standards shows none.
import { inWords } from '@/lib/list';
import { isolated } from '@/lib/numbers';
import { t, tn } from '@/lib/words';
import type { Evidence } from './evidence';
import { masteryOf, type MasteryRule } from './mastery';
import { levelName, type Scale } from './scale';

/** Such as '3 Proficient'. */
export function levelInWords(scale: Scale, level: number): string {
  return `${level} ${levelName(scale, level)}`.trim();
}

export function evidenceTitle({ title }: Pick<Evidence, 'title'>): string {
  return title ?? t('Observed in class');
}

/** What scored work gave the level, such as '7 of 8 points for Method and Data · Attempt 2'. */
export function evidenceBasis({ work }: Evidence, all: readonly Evidence[]): string {
  if (!work) return '';
  const { points, outOf, criteria, attempt, assignmentId } = work;
  const values = { points, count: outOf, criteria: inWords(criteria) };
  const score =
    criteria.length > 0
      ? tn(
          outOf,
          '{points} of {count} point for {criteria}',
          '{points} of {count} points for {criteria}',
          values,
        )
      : tn(outOf, '{points} of {count} point', '{points} of {count} points', values);
  const isRetaken = all.some(
    (each) => each.work?.assignmentId === assignmentId && each.work.attempt > 1,
  );
  return isRetaken ? `${score} · ${t('Attempt {number}', { number: attempt })}` : score;
}

export function methodInWords({ method, weight, times }: MasteryRule, scale: Scale): string {
  const shares = { weight, rest: 100 - weight };
  switch (method) {
    case 'latest':
      return t('The newest level counts.');
    case 'highest':
      return t('The highest level counts.');
    case 'mean':
      return t('Every level counts the same: the figure is their average.');
    case 'mode':
      return t('The level shown most often counts. In a tie, it is the one shown last.');
    case 'decaying':
      return t(
        'Each new level counts for {weight} parts in 100, and the figure so far for the other {rest}.',
        shares,
      );
    case 'weighted':
      return t(
        'The newest level counts for {weight} parts in 100, and the average of the earlier ones for the other {rest}.',
        shares,
      );
    case 'times':
      return tn(
        times,
        'The student must reach {level} or above {count} time. The figure is then the average of those levels.',
        'The student must reach {level} or above {count} times. The figure is then the average of those levels.',
        { level: levelName(scale, scale.mastery) },
      );
  }
}

/** The method at work on these levels, oldest first, a sentence for each step. */
export function workingOf(rule: MasteryRule, levels: readonly number[], scale: Scale): string[] {
  const mastery = masteryOf(rule, levels, scale.mastery);
  if (levels.length === 0) return [];
  if (!mastery) {
    const reached = levels.filter((level) => level >= scale.mastery).length;
    return [
      tn(
        reached,
        'That has happened {count} time so far, so there is no level yet.',
        'That has happened {count} times so far, so there is no level yet.',
      ),
    ];
  }
  const figure = mastery.value.toFixed(2);
  const steps =
    levels.length === 1
      ? [t('There is one level so far, so the figure is {figure}.', { figure })]
      : stepsOf(rule, levels, scale, figure);
  const values = { figure, level: mastery.level, name: levelName(scale, mastery.level) };
  const result =
    mastery.value === mastery.level
      ? t('{figure} is level {level}, {name}.', values)
      : t('{figure} is rounded to level {level}, {name}.', values);
  return [...steps, result];
}

function stepsOf(rule: MasteryRule, levels: readonly number[], scale: Scale, figure: string) {
  const figureOf = (some: readonly number[], method = rule.method) =>
    masteryOf({ ...rule, method }, some, scale.mastery)?.value.toFixed(2) ?? '';
  const averageOf = (some: readonly number[]) =>
    isolated(`(${some.join(' + ')}) ÷ ${some.length} = ${figureOf(some, 'mean')}.`);
  const earlier = levels.slice(0, -1);
  const newest = levels.at(-1) ?? '';

  switch (rule.method) {
    case 'latest':
      return [t('The newest is {level}.', { level: newest })];
    case 'highest':
      return [t('The highest is {level}.', { level: Number(figure) })];
    case 'mean':
      return [averageOf(levels)];
    case 'mode': {
      const count = levels.filter((level) => level === Number(figure)).length;
      return [
        tn(
          count,
          'Level {level} was shown {count} time out of {total}.',
          'Level {level} was shown {count} times out of {total}.',
          { level: Number(figure), total: levels.length },
        ),
      ];
    }
    case 'decaying':
      return levels.map((level, place) => {
        if (place === 0) return t('The first level is {level}.', { level });
        const before = figureOf(levels.slice(0, place));
        const after = figureOf(levels.slice(0, place + 1));
        return before === after
          ? t('Then a {level} keeps the figure at {after}.', { level, after })
          : t('Then a {level} moves the figure from {before} to {after}.', {
              level,
              before,
              after,
            });
      });
    case 'weighted':
      return [
        t('The earlier levels average {figure}.', { figure: figureOf(earlier, 'mean') }),
        t('With the newest, a {level}, the figure is {figure}.', { level: newest, figure }),
      ];
    case 'times':
      return [averageOf(levels.filter((level) => level >= scale.mastery))];
  }
}
