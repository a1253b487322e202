// Grading rules in words.
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { METHOD_NAMES, type GradeRules } from '@/domain/grading/rules';
import type { Term } from '@/domain/schedule/calendar';
import { MASTERY_METHOD_NAMES } from '@/domain/standards/mastery';
import { plural } from '@/lib/text';
import { COUNTED_ATTEMPTS, GRADED_BY, masteryMeaning } from './ruleWords';

function describeTerms({ termWeights }: GradeRules, terms: Term[]): string {
  if (!termWeights || terms.length === 0) return 'Pooled';
  if (termWeights.length !== terms.length) return 'Weighted equally';
  return terms.map(({ name }, place) => `${name} ${termWeights[place] ?? 0}`).join(', ');
}

function describeRetakes({ retakes: { counts, capPercent } }: GradeRules): string {
  const cap = capPercent === null ? '' : `. A retake earns at most ${capPercent}%`;
  return `${COUNTED_ATTEMPTS[counts]} counts${cap}`;
}

function describeRules(rules: GradeRules, terms: Term[]): Record<string, string> {
  const { method, categories, missingPercent, late, floorPercent, letters, decimals } = rules;
  const describeCategory = ({ name, weight, dropLowest }: (typeof categories)[number]) =>
    [
      name,
      method === 'weighted' && `weight ${weight}`,
      dropLowest > 0 && plural(dropLowest, 'drop'),
    ]
      .filter(Boolean)
      .join(', ');
  const attemptsAndLevels = {
    Retakes: describeRetakes(rules),
    Levels: `${MASTERY_METHOD_NAMES[rules.mastery.method]}. ${masteryMeaning(rules.mastery)}`,
  };
  if (rules.byStandards) {
    return { 'Graded by': GRADED_BY.standards, ...attemptsAndLevels };
  }
  return {
    'Graded by': GRADED_BY.percentages,
    Method: METHOD_NAMES[method],
    Categories: categories.map(describeCategory).join('\n'),
    'Missing work': `Earns ${missingPercent}%`,
    'Late work': late
      ? `Loses ${late.percentPerDay}% a school day, down to ${late.floorPercent ?? 0}%`
      : 'No penalty',
    Floor: floorPercent === null ? 'None' : `No score counts below ${floorPercent}%`,
    ...attemptsAndLevels,
    Letters: letters.map(({ letter, from }) => `${letter} from ${from}`).join(', '),
    Decimals: String(decimals),
    Terms: describeTerms(rules, terms),
  };
}

export function RulesList({ rules, terms }: { rules: GradeRules; terms: Term[] }) {
  return (
    <Box
      component="dl"
      sx={{ m: 0, display: 'grid', gridTemplateColumns: 'auto 1fr', gap: '12px 24px' }}
    >
      {Object.entries(describeRules(rules, terms)).map(([name, text]) => (
        <Fragment key={name}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {name}
          </Typography>
          <Typography
            component="dd"
            variant="body2"
            sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          >
            {text}
          </Typography>
        </Fragment>
      ))}
    </Box>
  );
}
