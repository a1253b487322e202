// The same screens over a sample school in memory. Nothing is sent, and nothing is stored.
import type { Store } from '@reduxjs/toolkit';
import { requester } from '@/api/call';
import { markedUserId } from '@/api/cookies';
import { demoKey, leaveDemo, openAccount } from '@/api/demoMode';
import { RequestError } from '@/api/http';
import { worksInOffice } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { demoLocks } from '@/domain/sample/demoRoster';
import { demoSchool } from '@/domain/sample/demoSchool';
import { demoUser, PERSONA_IDS } from '@/domain/sample/personas';
import { setPageKey } from '@/lib/sealing/pageKey';
import type { Client } from '@/sync/Client';
import {
  appearanceSlice,
  confirmedSlice,
  connectionSlice,
  rootReducer,
  userSlice,
  type State,
} from '@/sync/state';
import { sendSignal } from '@/sync/tabSignal';
import { clearDrafts } from '@/ui/forms/drafts';
import { readAppearance } from '@/ui/theme/storedAppearance';
import { buildStore, type Started } from '../store';
import { answer } from './answer';
import { firstDay, remember } from './history';
import { markPaper } from './markPaper';
import { keepUpPlans } from './planUpkeep';

export function startDemo(role: Schemas['Role']): Started {
  setPageKey(demoKey());
  document.documentElement.dataset.demo = '';
  markPaper();
  const store = buildStore(rootReducer, () => client);
  const user = demoUser(role, location.hostname);
  const client = demoClient(store, user.id);

  store.dispatch(appearanceSlice.actions.changed(readAppearance(markedUserId())));
  store.dispatch(userSlice.actions.changed(user));
  store.dispatch(connectionSlice.actions.changed({ signIn: 'active' }));
  client.save(demoSchool(PERSONA_IDS.teacher));
  // The office finds the issued term locked. A visitor who teaches can still change any grade.
  if (worksInOffice(user)) client.save(demoLocks());
  firstDay.records = store.getState().confirmed.records;
  return { store, client };
}

function demoClient(store: Store<State>, userId: string): Client {
  return {
    isDemo: true,
    save(edits) {
      const at = new Date().toISOString();
      remember(at, edits);
      store.dispatch(confirmedSlice.actions.editedLocally({ at, edits }));
      keepUpPlans(store, edits);
    },
    request: requester((call) => answer(store, call)),
    withToken: () => Promise.reject(new RequestError('The demo has no server to send this to.')),
    dismissNotice() {
      throw new Error('The demo rejects no edits.');
    },
    signIn() {
      sendSignal('signedIn');
      openAccount();
    },
    async signOutAfter(work) {
      await work();
      await this.signOut();
    },
    signOut() {
      clearDrafts(userId);
      leaveDemo();
      return Promise.resolve();
    },
  };
}
