// The `Client` that talks to a real server. It tracks who is signed in, across the browser's tabs.
// A page serves one user. When the user changes the page reloads, so nothing of hers stays in
// memory.
import type { Store } from '@reduxjs/toolkit';
import { requester } from '@/api/call';
import { clearSignInCookies, markedUserId } from '@/api/cookies';
import { endedSignIn, forgetEndedSignIn, noteEndedSignIn } from '@/api/endedSignIn';
import { request, RequestError, send } from '@/api/http';
import { servedEpoch } from '@/api/publicSettings';
import { Session } from '@/api/Session';
import { losesAbility, may } from '@/domain/accounts/roles';
import type { Edit } from '@/domain/records/edits';
import type { Schemas } from '@/domain/records/records';
import { roomyStorage } from '@/lib/roomyStorage';
import { clearDrafts, keepDraftsBeyondTab } from '@/ui/forms/drafts';
import { clearAppearance } from '@/ui/theme/storedAppearance';
import type { CacheStorage } from './cache/CacheStorage';
import { clearCache, unsealRecordsAhead } from './cache/entries';
import { retireCache } from './cache/recovery';
import type { Client } from './Client';
import { LiveEvents } from './LiveEvents';
import { LocalCopy } from './LocalCopy';
import { currentPlace, emptyPage, loadPage } from './page';
import { Repeater } from './Repeater';
import { serverApi } from './serverApi';
import {
  appearanceSlice,
  confirmedSlice,
  connectionSlice,
  pollInterval,
  userSlice,
  type State,
} from './state';
import { hasSignedOutSince, lastSignal, nudgeOtherTabs, onSignal, sendSignal } from './tabSignal';
import { unlock } from './unlock';

const CHECK_EVERY_MS = 15_000;
const WAIT_FOR_SIGN_OUT_MS = 2000;

export class ServerClient implements Client {
  readonly isDemo = false;
  private session: Session | null = null;
  private copy: LocalCopy | null = null;
  private live: LiveEvents | null = null;
  /** Whether an earlier stream of this page has ended, so that events may have been missed. */
  private wasLive = false;
  private readonly checks = new Repeater(
    () => this.check(),
    () => pollInterval(this.store.getState(), CHECK_EVERY_MS),
  );
  private openedAt = Date.now();
  /** Whether the page has the user's key. Until then it shows and stores nothing of hers. */
  private isUnlocked = false;
  /** Whether the user has been working in this page, online or offline. False while it opens. */
  private isUnderWay = false;
  /** Whether this page's own request is ending the sign-in. The news can come before its answer. */
  private isSigningOut = false;

  constructor(
    private readonly store: Store<State>,
    private readonly cache: CacheStorage,
    /** Writes the latest state to the cache now. */
    private readonly flushCache: () => void,
  ) {}

  /**
   * Call this before the store is filled from the cache. It loads the key that unseals the cache.
   */
  async prepare(): Promise<void> {
    await roomyStorage.load();
    // Clear the cookies after an unconfirmed sign-out too. A token renewal that was in flight
    // during the sign-out may have set them again.
    if (!markedUserId() || lastSignal()?.event === 'signedOutUnconfirmed') clearSignInCookies();
    const userId = markedUserId();
    await retireCache(userId, servedEpoch());
    if (!userId && lastSignal()) clearAppearance();
    const ended = endedSignIn();
    if (ended && ended.userId !== userId) keepDraftsBeyondTab(ended.userId);
    if (!userId) return;
    this.session = this.newSession(userId);
    this.isUnlocked = unlock(userId);
    if (!this.isUnlocked) return;
    this.cache.open(userId);
    await unsealRecordsAhead();
  }

  start(): void {
    if (this.session) this.setConnection({ signIn: 'active' });
    this.openCopy();
    this.listen();

    onSignal(() => this.catchUp());
    for (const event of ['focus', 'online']) addEventListener(event, () => this.catchUp());
    addEventListener('visibilitychange', () => {
      if (!document.hidden) this.catchUp();
    });
    this.catchUp();
  }

  save(edits: Edit[]): void {
    if (!this.copy) throw new Error('Only a signed-in teacher can save this.');
    this.copy.save(edits);
  }

  readonly request = requester(async (call) => {
    const answer = await this.withToken((token) => send(call, token));
    // Sync soon, since the request may have changed synced records, as emptying the trash does.
    if (call.method !== 'GET') this.copy?.pullSoon();
    return answer;
  });

  async withToken<Answer>(attempt: (token: string) => Promise<Answer>): Promise<Answer> {
    if (!this.session) throw new RequestError('Please sign in.');
    return this.session.withToken(attempt);
  }

  dismissNotice(key: string): void {
    this.copy?.dismissNotice(key);
  }

  signIn(answer: Schemas['SignedIn']): void {
    sendSignal('signedIn');
    if (this.session && this.session.userId !== answer.user.id) {
      this.leave('/dashboard');
      return;
    }
    const session = this.session ?? this.newSession(answer.user.id);
    session.accept(answer);
    this.session = session;
    this.openedAt = Date.now();
    this.openCopy();
    this.listen();
    this.checks.runSoon();
  }

  async signOut(path = '/'): Promise<void> {
    // Clear the user's data from this browser first, in case the server cannot be reached.
    this.close();
    clearSignInCookies();
    this.forgetSignedOutUser();
    sendSignal('signedOutUnconfirmed');
    const patience = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SIGN_OUT_MS));
    await Promise.race([confirmSignOut(), patience]);
    loadPage(path);
  }

  async signOutAfter(work: () => Promise<void>): Promise<void> {
    this.isSigningOut = true;
    try {
      await work();
    } finally {
      this.isSigningOut = false;
    }
    await this.signOut('/login');
  }

  private get isClosed(): boolean {
    return this.store.getState().connection.signIn === 'closed';
  }

  private newSession(userId: string): Session {
    return new Session(userId, {
      renewed: (user) => this.renewed(user),
      refused: (sentAt) => this.refused(sentAt),
      displaced: () => this.end(),
    });
  }

  private listen(): void {
    if (this.live || !this.session) return;
    this.live = new LiveEvents(this.session, {
      heard: (name) => this.heard(name),
      lost: () => this.lostEvents(),
    });
    this.live.start();
  }

  private heard(event: string): void {
    if (this.isClosed) return;
    const { invalidateTags } = serverApi.util;
    const isReady = event === 'ready';
    if (isReady) this.setConnection({ isLive: true });
    if (isReady || event === 'records' || event === 'access') this.copy?.pullSoon();
    if (event === 'attendance' || (isReady && this.wasLive)) {
      this.store.dispatch(invalidateTags(['Attendance']));
    }
    if (event === 'access' || (isReady && this.wasLive)) {
      this.store.dispatch(invalidateTags(['Messages', 'Guardians']));
      this.checks.runSoon();
    } else if (isReady || event === 'messages') {
      this.store.dispatch(invalidateTags(['Messages']));
    }
  }

  /** Finds out at once why the stream has ended, such as after `signIn`, and polls faster again. */
  private lostEvents(): void {
    if (!this.store.getState().connection.isLive) return;
    this.wasLive = true;
    this.setConnection({ isLive: false });
    if (!document.hidden) this.catchUp();
  }

  private openCopy(): void {
    const { user } = this.store.getState();
    if (this.copy || !this.session || !user || !may(user, 'teach')) return;
    this.copy = new LocalCopy(this.store, this.session, () => this.cache.giveWay());
    this.copy.start();
  }

  /** Asks the server whether the user is still signed in, so that an idle tab finds out too. */
  private async check(): Promise<void> {
    if (!this.isStillMarked()) {
      this.catchUp();
      return;
    }
    try {
      await this.session?.check(this.store.getState().user?.role);
      if (!this.copy) this.setConnection({ isReachable: true });
    } catch (error) {
      this.isUnderWay = true;
      if (!this.copy) this.setConnection({ isReachable: false });
      throw error;
    }
  }

  private renewed(user: Schemas['User']): void {
    if (this.isClosed) return;
    if (!this.isUnlocked) this.unlockLate(user.id);
    this.isUnderWay = true;
    if (hasLostAccess(this.store.getState().user?.role, user.role)) {
      this.startOverInNewRole();
      return;
    }
    this.followAppearance(user);
    this.store.dispatch(userSlice.actions.changed(user));
    this.setConnection({ signIn: 'active', isReachable: true });
    this.openCopy();
  }

  /**
   * Unseals the cache and fills the store, in a page that opened without the user's key. That
   * happens when she has just signed in, or when the key's cookie arrived late.
   */
  private unlockLate(userId: string): void {
    this.isUnlocked = unlock(userId);
    if (!this.isUnlocked) throw new RequestError('Allow cookies for this site, and sign in again.');
    this.cache.open(userId);
    const { user, confirmed, appearance } = this.cache.read();
    this.store.dispatch(appearanceSlice.actions.changed(appearance));
    if (user) this.store.dispatch(userSlice.actions.changed(user));
    if (confirmed) this.store.dispatch(confirmedSlice.actions.restored(confirmed));
  }

  /**
   * Applies the account's appearance only if it has changed on the server. Otherwise this would
   * undo a choice that the user made offline.
   */
  private followAppearance({ appearance }: Schemas['User']): void {
    const known = this.store.getState().user?.appearance;
    if (!appearance || JSON.stringify(appearance) === JSON.stringify(known)) return;
    this.store.dispatch(appearanceSlice.actions.changed(appearance));
  }

  private startOverInNewRole(): void {
    this.close();
    clearCache();
    nudgeOtherTabs();
    loadPage();
  }

  private refused(sentAt: number): void {
    const signal = lastSignal();
    if (signal?.event === 'signedIn' && signal.at >= sentAt && signal.at <= Date.now()) return;
    if (this.isStillMarked()) this.end();
    else this.catchUp();
  }

  /** Handles a sign-in that ended without the user signing out here. Her outbox is kept. */
  private end(): void {
    if (this.isClosed || this.isSigningOut || !this.session) return;
    // Leave the cache for the next page's `retireCache`. That page has the server's current epoch,
    // and this one may not.
    this.close();
    if (this.isStillMarked()) {
      clearSignInCookies();
      nudgeOtherTabs();
    }
    const isVacant = markedUserId() === null;
    if (isVacant) clearAppearance();
    // Do not send a page that has just opened to /login. It may be a password reset link.
    const place = isVacant && this.isUnderWay ? currentPlace() : undefined;
    noteEndedSignIn({ userId: this.session.userId, place });
    loadPage(place && '/login');
  }

  /** Reacts to any sign-in or sign-out that has happened in another tab. */
  private catchUp(): void {
    if (this.isClosed) return;
    if (!this.session) {
      if (markedUserId()) this.leave();
      else if (lastSignal()?.event === 'signedOutUnconfirmed') void confirmSignOut();
    } else if (this.isStillMarked()) {
      this.checks.runSoon();
      this.copy?.pullSoon();
    } else if (hasSignedOutSince(this.openedAt)) {
      this.close();
      this.forgetSignedOutUser();
      loadPage('/');
    } else {
      this.end();
    }
  }

  private isStillMarked(): boolean {
    return this.session !== null && markedUserId() === this.session.userId;
  }

  private forgetSignedOutUser(): void {
    clearCache();
    clearAppearance();
    forgetEndedSignIn();
    if (this.session) clearDrafts(this.session.userId);
  }

  private leave(path?: string): void {
    this.close();
    loadPage(path);
  }

  /** Stops syncing and empties the page at once, since the next page may be slow to load. */
  private close(): void {
    this.checks.stop();
    this.live?.stop();
    this.flushCache();
    this.cache.close();
    emptyPage(this.store);
    this.copy?.close();
  }

  private setConnection(changed: Partial<State['connection']>): void {
    this.store.dispatch(connectionSlice.actions.changed(changed));
  }
}

/** Whether the page may hold records that the new role cannot read. */
function hasLostAccess(before: Schemas['Role'] | undefined, now: Schemas['Role']): boolean {
  return before !== undefined && losesAbility(before, now);
}

/**
 * Tells the server about the sign-out. If that fails, the signal stays `signedOutUnconfirmed`, so
 * the next page load tries again.
 */
async function confirmSignOut(): Promise<void> {
  const isConfirmed = await request('POST /api/auth/logout').then(
    () => true,
    () => false,
  );
  if (isConfirmed) sendSignal('signedOut');
}
