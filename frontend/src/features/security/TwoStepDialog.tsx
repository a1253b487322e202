// Choosing who must use two-step verification, with who would be signed out by it.
import { Button, FormControlLabel, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { ViewDialog } from '@/ui/ViewDialog';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import type { Rules } from './api';
import { NameList } from './NameList';
import { signedOutBy, type TwoStepRule } from './readiness';
import { RefusalAlert } from './RefusalAlert';
import { TWO_STEP_RULES } from './twoStepRules';
import { useChangeRules } from './useChangeRules';

const TITLE = 'Who must use two-step verification?';

interface TwoStepDialogProps {
  rules: Rules;
  chosen: TwoStepRule;
  confirmation: Confirmation;
  onChoose: (rule: string) => void;
  onClose: () => void;
}

export function TwoStepDialog(props: TwoStepDialogProps) {
  const { rules, chosen, confirmation, onChoose, onClose } = props;
  const { change, isSaving, refusal } = useChangeRules(confirmation);
  const isChanged = chosen !== rules.secondFactorRule;
  const signedOut = signedOutBy(chosen, rules);

  async function save() {
    if (await change({ secondFactorRule: chosen }, TWO_STEP_RULES[chosen].text)) onClose();
  }

  const submit = (
    <Button
      variant="contained"
      disabled={!isChanged}
      loading={isSaving}
      onClick={() => void save()}
    >
      Save Rule
    </Button>
  );
  const remedy = refusal?.code === 'own_second_factor_first' && (
    <Button color="inherit" variant="outlined" component={Link} to="/settings">
      Open Settings
    </Button>
  );
  return (
    <ViewDialog title={TITLE} closeLabel="Cancel" actions={submit} onClose={onClose}>
      <Stack spacing={2}>
        <RadioGroup aria-label={TITLE} value={chosen} onChange={(_, rule) => onChoose(rule)}>
          {Object.entries(TWO_STEP_RULES).map(([rule, { label }]) => (
            <FormControlLabel key={rule} value={rule} label={label} control={<Radio />} />
          ))}
        </RadioGroup>
        <NameList
          heading="Signed out at once"
          text="They have no two-step verification, and set it up at their next sign-in. Their unsent edits are kept. Their API tokens stop until then."
          staff={signedOut}
        />
        {isChanged && signedOut.length === 0 && (
          <Typography variant="body2">Nobody is signed out by this.</Typography>
        )}
        {refusal && <RefusalAlert message={refusal.message} remedy={remedy} />}
      </Stack>
    </ViewDialog>
  );
}
