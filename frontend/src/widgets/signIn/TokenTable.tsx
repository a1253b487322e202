// A list of API tokens, each with Revoke.
import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Role } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay, formatMoment } from '@/lib/dates';
import { DataTable, type Column } from '@/ui/DataTable';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { StatusChip } from '@/ui/StatusChip';
import { SCOPES, whyPaused } from './tokenScopes';

type ApiToken = Schemas['ListedApiToken'];

interface TokenTableProps<Token> {
  tokens: readonly Token[];
  /** The role that its owner has now. */
  roleOf: (token: Token) => Role;
  /** For a list of several people's tokens. */
  ownerOf?: (token: Token) => string;
  /** The table asks first, and says how it went. This must throw if it fails. */
  onRevoke: (token: Token) => Promise<unknown>;
}

const dayOf = (moment: string) => formatDay(dayAt(moment));
const unbroken = (text: string) => <Box sx={{ whiteSpace: { md: 'nowrap' } }}>{text}</Box>;
const lastUse = ({ lastUsedAt }: ApiToken) => (lastUsedAt ? formatMoment(lastUsedAt) : 'Never');

export function TokenTable<Token extends ApiToken>(props: TokenTableProps<Token>) {
  const { tokens, roleOf, ownerOf, onRevoke } = props;
  const attempt = useAttempt();
  const [now] = useState(() => Date.now());

  const isExpired = ({ expiresAt }: Token) => Date.parse(expiresAt) <= now;

  function expiry(token: Token) {
    const day = dayOf(token.expiresAt);
    if (!isExpired(token)) return unbroken(day);
    return <StatusChip wraps tone="warning" label={`Expired ${day}`} />;
  }

  function revoke(token: Token) {
    attempt({
      question: {
        title: 'Revoke this token?',
        message: `Any script that uses “${token.name}” stops working at once. This cannot be undone.`,
        confirmLabel: 'Revoke',
        destructive: true,
      },
      run: () => onRevoke(token),
      done: `Revoked “${token.name}”.`,
    });
  }

  const summary = (token: Token) => (
    <>
      {token.name}
      {ownerOf && <Detail>{ownerOf(token)}</Detail>}
      <Detail>{token.scopes.map((scope) => SCOPES[scope].words).join(' · ')}</Detail>
      {token.isPaused && !isExpired(token) && (
        <Box sx={{ my: 0.5 }}>
          <StatusChip tone="warning" label="Paused" />
          <Detail>{whyPaused(token.scopes, roleOf(token))}</Detail>
        </Box>
      )}
      <Detail narrowOnly>Made {dayOf(token.createdAt)}</Detail>
      <Detail narrowOnly>Last used: {lastUse(token)}</Detail>
    </>
  );
  const columns: Column<Token>[] = [
    { title: 'Token', cell: summary },
    { title: 'Made', cell: (token) => unbroken(dayOf(token.createdAt)), wideOnly: true },
    { title: 'Expires', cell: expiry },
    { title: 'Last used', cell: (token) => unbroken(lastUse(token)), wideOnly: true },
  ];

  return (
    <DataTable
      label="API tokens"
      columns={columns}
      rows={tokens}
      rowKey={(token) => token.id}
      actions={(token) => (
        <Button
          size="small"
          color="error"
          aria-label={`Revoke ${token.name}`}
          onClick={() => revoke(token)}
        >
          Revoke
        </Button>
      )}
    />
  );
}

function Detail({ narrowOnly, children }: { narrowOnly?: boolean; children: ReactNode }) {
  const display = narrowOnly ? { xs: 'block', md: 'none' } : 'block';
  return (
    <Typography variant="caption" sx={{ display, color: 'text.secondary' }}>
      {children}
    </Typography>
  );
}
