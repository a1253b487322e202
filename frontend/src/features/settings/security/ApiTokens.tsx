// The user's API tokens. They are folded away, since most teachers never need one.
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button } from '@mui/material';
import type { Role } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { Loaded } from '@/ui/Loaded';
import { useUrlParam } from '@/ui/useUrlParam';
import { TokenTable } from '@/widgets/signIn/TokenTable';
import { ButtonRow, SecurityPart } from './SecurityPart';
import { TokenDialog } from './TokenDialog';
import { useOwnTokensQuery, useRevokeOwnTokenMutation } from './tokensApi';

interface ApiTokensProps {
  role: Role;
  onMade: (made: Schemas['NewApiToken']) => void;
}

export function ApiTokens({ role, onMade }: ApiTokensProps) {
  const [shown, show] = useUrlParam('show');
  const [dialog, open] = useUrlParam('dialog', '', { push: true });
  const isOpen = shown === 'tokens';

  return (
    <div>
      <Button
        size="small"
        aria-expanded={isOpen}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        sx={{ ml: -1.25, px: 1.25, mb: isOpen ? 1 : 0 }}
        onClick={() => show(isOpen ? null : 'tokens')}
      >
        {isOpen ? 'Hide' : 'Show'} API tokens
      </Button>
      {isOpen && (
        <SecurityPart
          title="API tokens"
          about="A token lets a script act as you, within limits that you choose. You need none to use the app."
        >
          <Tokens role={role} />
          <ButtonRow>
            <Button variant="outlined" onClick={() => open('token')}>
              New Token
            </Button>
          </ButtonRow>
        </SecurityPart>
      )}
      {dialog === 'token' && <TokenDialog role={role} onMade={onMade} onClose={() => open(null)} />}
    </div>
  );
}

function Tokens({ role }: { role: Role }) {
  const query = useOwnTokensQuery(undefined);
  const [revoke] = useRevokeOwnTokenMutation();
  return (
    <Loaded query={query}>
      {(tokens) =>
        tokens.length === 0 ? (
          <Caption>You have no tokens.</Caption>
        ) : (
          <Box sx={{ mx: -2 }}>
            <TokenTable
              tokens={tokens}
              roleOf={() => role}
              onRevoke={({ id }) => revoke(id).unwrap()}
            />
          </Box>
        )
      }
    </Loaded>
  );
}
