// The client of a real installation: who is signed in on this browser, across all its tabs.
//
// A page serves one user. When that changes the page reloads, so nothing of hers stays in memory.
import type { Store } from '@reduxjs/toolkit';
import { request, RequestError, type Request } from '@/api/http';
import { clearMarker, markedUserId } from '@/api/marker';
import { servedEpoch } from '@/api/publicSettings';
import { Session } from '@/api/Session';
import type { Edit } from '@/domain/edits';
import type { Schemas } from '@/domain/records';
import { clearDrafts } from '@/ui/forms/drafts';
import { cacheOwner, clearCache } from './cache/entries';
import { retireCache } from './cache/recovery';
import type { Client } from './Client';
import { LocalCopy } from './LocalCopy';
import { Repeater } from './Repeater';
import { appearanceSlice, connectionSlice, userSlice, type State } from './state';
import { lastSignal, onSignal, sendSignal } from './tabSignal';

const RENEWAL_TICK_MS = 30_000;

export class ServerClient implements Client {
  readonly isDemo = false;
  private session: Session | null = null;
  private copy: LocalCopy | null = null;
  private readonly renewals = new Repeater(() => this.renew(), RENEWAL_TICK_MS);
  private readonly openedAt = Date.now();
  /** Whether the page has been used with its sign-in, online or off. */
  private isUnderWay = false;

  constructor(
    private readonly store: Store<State>,
    private readonly makeRoom: () => void,
  ) {}

  start(): void {
    // A renewal that was on its way during the sign-out may have set the marker again.
    if (lastSignal()?.event === 'signedOutUnconfirmed') clearMarker();
    const userId = markedUserId();
    if (!userId || cacheOwner() !== userId) retireCache(servedEpoch());
    if (userId) this.open(userId);

    onSignal(() => this.catchUp());
    for (const event of ['focus', 'online', 'pageshow']) {
      addEventListener(event, () => this.catchUp());
    }
    addEventListener('visibilitychange', () => {
      if (!document.hidden) this.catchUp();
    });
    this.catchUp();
  }

  save(edits: Edit[]): void {
    if (!this.copy) throw new Error('Only a signed-in teacher can save this.');
    this.copy.save(edits);
  }

  async request<Answer>(path: string, options: Request = {}): Promise<Answer> {
    const answer = await this.withToken((token) => request<Answer>(path, { ...options, token }));
    // It may have changed synced records, as emptying the trash does.
    if (options.method !== 'GET') this.copy?.rounds.runSoon();
    return answer;
  }

  async withToken<Answer>(send: (token: string) => Promise<Answer>): Promise<Answer> {
    if (!this.session) throw new RequestError('Please sign in.');
    return this.session.withToken(send);
  }

  dismissNotice(key: string): void {
    this.copy?.dismissNotice(key);
  }

  signIn(answer: Schemas['SignedIn']): void {
    sendSignal('signedIn');
    if (this.session && this.session.userId !== answer.user.id) leave('/dashboard');
    else (this.session ?? this.open(answer.user.id)).accept(answer);
  }

  async signOut(): Promise<void> {
    this.pause();
    // This computer forgets her first, whether or not the server can be reached.
    clearMarker();
    clearCache();
    clearDrafts();
    sendSignal('signedOutUnconfirmed');
    await Promise.race([confirmSignOut(), new Promise((resolve) => setTimeout(resolve, 2000))]);
    leave('/');
  }

  private open(userId: string): Session {
    this.session = new Session(userId, {
      renewed: (user) => this.renewed(user),
      expired: (sentAt) => this.expired(sentAt),
      displaced: () => leave(),
    });
    this.store.dispatch(connectionSlice.actions.changed({ signIn: 'active' }));
    this.openCopy();
    return this.session;
  }

  private openCopy(): void {
    const { user } = this.store.getState();
    if (this.copy || !this.session || !user || user.role === 'parent') return;
    this.copy = new LocalCopy(this.store, this.session, this.makeRoom);
    this.copy.start();
  }

  private async renew(): Promise<void> {
    try {
      await this.session?.accessToken();
    } catch (error) {
      this.isUnderWay = true;
      if (!this.copy) this.store.dispatch(connectionSlice.actions.changed({ isReachable: false }));
      throw error;
    }
  }

  private renewed(user: Schemas['User']): void {
    this.isUnderWay = true;
    this.followAppearance(user);
    this.store.dispatch(userSlice.actions.changed(user));
    this.store.dispatch(connectionSlice.actions.changed({ signIn: 'active', isReachable: true }));
    this.openCopy();
    this.renewals.resume();
    this.copy?.rounds.resume();
  }

  /** Only when it changed on the server, so that a choice made offline is not taken back. */
  private followAppearance({ appearance }: Schemas['User']): void {
    const known = this.store.getState().user?.appearance;
    if (!appearance || JSON.stringify(appearance) === JSON.stringify(known)) return;
    this.store.dispatch(appearanceSlice.actions.changed(appearance));
  }

  private expired(sentAt: number): void {
    const signal = lastSignal();
    if (signal?.event === 'signedIn' && signal.at >= sentAt && signal.at <= Date.now()) return;
    this.pause();
    const isHers = markedUserId() === this.session?.userId;
    if (isHers) clearMarker();
    if (this.isUnderWay && this.store.getState().user) {
      if (isHers) retireCache(servedEpoch());
      this.store.dispatch(connectionSlice.actions.changed({ signIn: 'expired' }));
    } else {
      // The next page retires the cache. It knows the server's epoch, which this one may not.
      leave();
    }
  }

  /** Acts on whatever happened while this tab was not looking. */
  private catchUp(): void {
    const marked = markedUserId();
    const signal = lastSignal();
    if (!this.session) {
      if (marked) leave();
      else if (signal?.event === 'signedOutUnconfirmed') void confirmSignOut();
    } else if (marked === this.session.userId) {
      this.renewals.resume();
      this.renewals.runSoon();
      this.copy?.rounds.runSoon();
    } else if (marked) {
      leave();
    } else if (signal && signal.event !== 'signedIn' && signal.at >= this.openedAt) {
      clearDrafts();
      leave('/');
    }
  }

  private pause(): void {
    this.renewals.pause();
    this.copy?.rounds.pause();
  }
}

/** A failure leaves the signal as it is, so the next page load tries again. */
async function confirmSignOut(): Promise<void> {
  const isConfirmed = await request('/api/auth/logout').then(
    () => true,
    () => false,
  );
  if (isConfirmed) sendSignal('signedOut');
}

/** Hides the page at once, since the next one may be slow to come. */
function leave(path?: string): void {
  document.body.hidden = true;
  if (path) location.replace(path);
  else location.reload();
}
