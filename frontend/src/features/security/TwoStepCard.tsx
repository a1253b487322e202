// Who must use two-step verification.
import { Button, Stack, Typography } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import { Caption } from '@/ui/Caption';
import { Code } from '@/ui/Code';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import type { Rules } from './api';
import { TwoStepDialog } from './TwoStepDialog';
import { isTwoStepRule, TWO_STEP_RULES } from './twoStepRules';

export function TwoStepCard({ rules, confirmation }: { rules: Rules; confirmation: Confirmation }) {
  // In the URL, so that the dialog is open again after she confirms at the provider.
  const [chosen, choose] = useUrlParam('two-step');
  const isOnlyAdministrator = rules.staff.filter((it) => may(it, 'administer')).length === 1;
  return (
    <SectionCard title="Two-step verification" subtitle="A code from an app, at each sign-in.">
      <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
        <Typography variant="body2">{TWO_STEP_RULES[rules.secondFactorRule].text}</Typography>
        {rules.provider && (
          <Caption>
            The code is asked for after single sign-on too. You may not need to require it if your
            provider has a second step of its own.
          </Caption>
        )}
        {isOnlyAdministrator && (
          <Caption>
            You are the only administrator, so nobody here can reset yours. Without your phone and
            recovery codes, it takes <Code>teacher-toolkit admin reset-second-factor</Code> on the
            server. See docs/sign-in.md.
          </Caption>
        )}
        <Button variant="outlined" onClick={() => choose(rules.secondFactorRule)}>
          Change Rule
        </Button>
      </Stack>
      {isTwoStepRule(chosen) && (
        <TwoStepDialog
          rules={rules}
          chosen={chosen}
          confirmation={confirmation}
          onChoose={choose}
          onClose={() => choose(null)}
        />
      )}
    </SectionCard>
  );
}
