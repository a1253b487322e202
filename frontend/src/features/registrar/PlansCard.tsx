// A student's plans, each with its case manager and its reports.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { goalWithStandards } from '@/domain/goals/goalStandards';
import { goalsOf } from '@/domain/goals/measures';
import { pointsOf } from '@/domain/goals/observations';
import { describeAim, describePoints } from '@/domain/goals/words';
import { TRASH_DAYS } from '@/domain/records/trash';
import { accommodationsOf } from '@/domain/specialEducation/planEntries';
import { ratingOf } from '@/domain/specialEducation/planTables';
import { formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { useLive, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { registrarApi, type StudentRecord } from './api';
import { CaseManagerButtons } from './CaseManagerButtons';
import { Entry } from './Entry';
import { StartPlanDialog } from './StartPlanDialog';

type Plan = StudentRecord['plans'][number];

export function PlansCard({ record, manages }: { record: StudentRecord; manages: boolean }) {
  const userId = useUser()?.id;
  const hers = useLive('plan').filter(({ caseManagerId }) => caseManagerId === userId);
  const [isStarting, setStarting] = useState(false);
  const start = manages ? (
    <Button onClick={() => setStarting(true)}>Start a Plan</Button>
  ) : (
    <Button component={Link} to={`/special-education/caseload?plan=new&student=${record.id}`}>
      Create plan
    </Button>
  );
  return (
    <SectionCard title="Plans and reports" action={start}>
      {isStarting && <StartPlanDialog record={record} onClose={() => setStarting(false)} />}
      {record.plans.length === 0 && <Caption>No IEP or 504 plan.</Caption>}
      {record.plans.map((plan) => (
        <Entry
          key={plan.id}
          title={`${plan.fields.type} plan, managed by ${plan.author}`}
          caption={`From ${formatDay(plan.fields.startDate)} · review on ${formatDay(plan.fields.reviewDate)}`}
          end={!plan.fields.managerAssigned && <StatusChip label="Not confirmed" tone="warning" />}
        >
          {!plan.fields.managerAssigned && (
            <Caption>
              {plan.author} has this plan only while teaching the student, until an administrator
              confirms its case manager.
            </Caption>
          )}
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
          {hers.some(({ id }) => id === plan.id) && (
            <Button
              component={Link}
              to={`/special-education/caseload?plan=${plan.id}`}
              sx={{ mt: 1.5 }}
            >
              Edit plan
            </Button>
          )}
          {manages && <PlanButtons plan={plan} studentName={record.student.name} />}
        </Entry>
      ))}
      {manages && record.deletedPlans.map((plan) => <DeletedPlan key={plan.id} plan={plan} />)}
    </SectionCard>
  );
}

function PlanButtons({ plan, studentName }: { plan: Plan; studentName: string }) {
  const [deletePlan] = registrarApi.useDeletePlanMutation();
  const attempt = useAttempt();
  const { type, caseManagerId, managerAssigned = false } = plan.fields;
  const question = {
    message: `Delete the ${type} plan of ${studentName}? Teachers and the family stop seeing it and its reports, and its extended time ends. You can restore it here for ${TRASH_DAYS} days.`,
    destructive: true,
  };
  const run = () => deletePlan(plan.id).unwrap();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
      <CaseManagerButtons
        planId={plan.id}
        studentName={studentName}
        manager={{ id: caseManagerId, name: plan.author }}
        isAssigned={managerAssigned}
      />
      <Button color="error" onClick={() => attempt({ question, run, done: 'Plan deleted' })}>
        Delete Plan
      </Button>
    </Box>
  );
}

function DeletedPlan({ plan }: { plan: Plan }) {
  const [restorePlan] = registrarApi.useRestorePlanMutation();
  const attempt = useAttempt();
  const run = () => restorePlan(plan.id).unwrap();
  return (
    <Entry
      title={`Deleted ${plan.fields.type} plan, managed by ${plan.author}`}
      caption={`From ${formatDay(plan.fields.startDate)} · kept for ${TRASH_DAYS} days after its deletion`}
      end={<Button onClick={() => attempt({ run, done: 'Plan restored' })}>Restore Plan</Button>}
    />
  );
}

function goalsWithFigures(record: StudentRecord, { id, fields: plan }: Plan) {
  const observations = record.observations
    .map(({ fields }) => fields)
    .filter(({ planId }) => planId === id);
  return goalsOf(plan).map((goal) => {
    const { measure } = goal;
    const text = goalWithStandards(plan, goal);
    if (!measure) return text;
    const own = observations.filter(({ measureId }) => measureId === measure.id);
    const points = pointsOf(measure, own);
    return `${text}. ${describeAim(measure)} ${describePoints({ measure, points })}`;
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
