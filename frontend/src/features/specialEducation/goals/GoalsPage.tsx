// Each plan's goals, with their charts, and a quick way to add an observation.
import TrackChangesOutlined from '@mui/icons-material/TrackChangesOutlined';
import { Button, Card, Divider, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { formerMeasures, measureOf } from '@/domain/goals/measures';
import { planOptions } from '@/domain/studentPlans';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { Page } from '@/ui/Page';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { SectionTabs } from '../SectionTabs';
import { usePlans } from '../usePlans';
import { Goal } from './Goal';

export default function GoalsPage() {
  const { plans, managed } = usePlans();
  const [planId, choosePlan] = useUrlParam('of');
  const withGoals = plans.filter((plan) => plan.goals.length + formerMeasures(plan).length > 0);
  const chosen = withGoals.find(({ id }) => id === planId);

  const filter = withGoals.length > 1 && (
    <FilterSelect
      label="Plan"
      allLabel="All Students"
      value={chosen?.id ?? ''}
      onChange={choosePlan}
      options={planOptions(withGoals)}
    />
  );
  return (
    <Page
      title="Goals"
      subtitle="Observations on each goal, against its aim line."
      actions={filter}
    >
      <SectionTabs />
      {withGoals.length === 0 && (
        <Card>
          <EmptyState
            icon={<TrackChangesOutlined />}
            title="No goals yet"
            text="The goals of your students’ IEP and 504 plans show here, ready to be measured."
            action={
              <Button variant="outlined" component={Link} to="/special-education">
                See the plans
              </Button>
            }
          />
        </Card>
      )}
      {(chosen ? [chosen] : withGoals).map((plan) => (
        <SectionCard key={plan.id} title={plan.label}>
          <Stack spacing={2} divider={<Divider />}>
            {[...new Set([...plan.goals, ...formerMeasures(plan).map(({ goal }) => goal)])].map(
              (goal) => (
                <Goal
                  key={goal}
                  plan={plan}
                  goal={goal}
                  measure={measureOf(plan, goal)}
                  isManaged={managed.includes(plan)}
                />
              ),
            )}
          </Stack>
        </SectionCard>
      ))}
    </Page>
  );
}
