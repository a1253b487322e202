// A student's plans, each with its case manager and its reports.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { measureOf } from '@/domain/goals/measures';
import { pointsOf } from '@/domain/goals/observations';
import { describeAim, describePoints } from '@/domain/goals/words';
import { accommodationsOf } from '@/domain/planEntries';
import { ratingOf } from '@/domain/planTables';
import { formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { registrarApi, type StudentRecord } from './api';
import { ChooseTeacher } from './choosers';
import { Entry } from './Entry';

export function PlansCard({ record, manages }: { record: StudentRecord; manages: boolean }) {
  const [changing, setChanging] = useState<StudentRecord['plans'][number] | null>(null);
  const [assign] = registrarApi.useAssignCaseManagerMutation();

  return (
    <SectionCard title="Plans and reports">
      {record.plans.length === 0 && <Caption>No IEP or 504 plan.</Caption>}
      {record.plans.map((plan) => (
        <Entry
          key={plan.id}
          title={`${plan.fields.type} plan, managed by ${plan.author}`}
          caption={`From ${formatDay(plan.fields.startDate)} · review on ${formatDay(plan.fields.reviewDate)}`}
          end={manages && <Button onClick={() => setChanging(plan)}>Change Case Manager</Button>}
        >
          <Items title="Accommodations" items={accommodationsOf(plan.fields)} />
          <Items title="Goals" items={goalsWithFigures(record, plan)} />
          <Items title="Staff notes" items={[plan.fields.notes]} />
          {record.planReports
            .filter(({ fields }) => fields.planId === plan.id)
            .map(({ id, fields: { period, date, goals, comments } }) => (
              <Items
                key={id}
                title={`${capitalize(period)} report, ${formatDay(date)}`}
                items={[...goals.map((rating) => `${rating.goal}: ${ratingOf(rating)}`), comments]}
              />
            ))}
        </Entry>
      ))}
      {changing && (
        <ChooseTeacher
          title="Change Case Manager"
          note="A case manager changes the plan and needs no class. For a school's student they read this whole record."
          without={[changing.fields.caseManagerId]}
          onChoose={(caseManagerId) => assign({ planId: changing.id, caseManagerId })}
          onClose={() => setChanging(null)}
        />
      )}
    </SectionCard>
  );
}

function goalsWithFigures(
  record: StudentRecord,
  { id, fields: plan }: StudentRecord['plans'][number],
) {
  const observations = record.observations
    .map(({ fields }) => fields)
    .filter(({ planId }) => planId === id);
  return plan.goals.map((goal) => {
    const measure = measureOf(plan, goal);
    if (!measure) return goal;
    const points = pointsOf(observations.filter(({ measureId }) => measureId === measure.id));
    return `${goal}. ${describeAim(measure)} ${describePoints({ measure, points })}`;
  });
}

function Items({ title, items }: { title: string; items: (string | null | undefined)[] }) {
  const filled = items.filter(Boolean);
  if (filled.length === 0) return null;
  return (
    <Box sx={{ mt: 1 }}>
      <Caption>{title}</Caption>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {filled.map((item, place) => (
          <li key={place}>{item}</li>
        ))}
      </Box>
    </Box>
  );
}
