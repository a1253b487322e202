// Test Setup, and what it found.
import { Alert, Box, Button, Stack } from '@mui/material';
import { useEffect, useRef } from 'react';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { errorMessage } from '@/ui/forms/errorMessage';
import { StatusChip } from '@/ui/StatusChip';
import { securityApi } from './api';

type Finding = Schemas['ProviderFinding'];

const OUTCOMES = {
  passed: { label: 'Passed', tone: 'success' },
  failed: { label: 'Failed', tone: 'error' },
  unknown: { label: 'Unknown', tone: 'neutral' },
} as const;

const FINDING = {
  display: 'grid',
  gridTemplateColumns: '5.5rem 1fr',
  justifyItems: 'start',
  alignItems: 'start',
  typography: 'body2',
  overflowWrap: 'anywhere',
};

export function SetupTest() {
  const [test, { data: findings, error, isLoading }] = securityApi.useTestProviderMutation();
  const result = useRef<HTMLDivElement>(null);
  // The button is disabled while it waits, which drops the focus.
  useEffect(() => {
    if (findings ?? error) result.current?.focus();
  }, [findings, error]);

  return (
    <div>
      <Button variant="outlined" loading={isLoading} onClick={() => void test(undefined)}>
        Test Setup
      </Button>
      <Box ref={result} role="status" tabIndex={-1} sx={{ outline: 0 }}>
        {findings && <Findings findings={findings} />}
        {error && (
          <Alert severity="error" sx={{ mt: 2 }}>
            {errorMessage(error)}
          </Alert>
        )}
      </Box>
    </div>
  );
}

function Findings({ findings }: { findings: Finding[] }) {
  return (
    <Stack component="ul" aria-label="Findings" spacing={1.5} sx={{ m: 0, mt: 2, p: 0 }}>
      {findings.map(({ title, outcome, detail }) => (
        <Box component="li" key={title} sx={FINDING}>
          <StatusChip {...OUTCOMES[outcome]} />
          <div>
            {title}
            <Caption>{detail}</Caption>
          </div>
        </Box>
      ))}
    </Stack>
  );
}
