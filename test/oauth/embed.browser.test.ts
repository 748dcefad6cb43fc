import { randomUUID } from 'node:crypto';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { browserForSuite, expectAccessible, expectText, secondSite } from '../support/browser.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { freePort } from '../support/installation.ts';
import { lastMailTo, tokenIn } from '../support/mail.ts';
import { bearer, signedInUser } from '../support/users.ts';
import { approvedApp, CHALLENGE, pendingApp, statusFor } from './support.ts';

const PASSWORD = 'a long and unusual phrase';
const CALLBACKS = ['onAuthorizationAllowed', 'onAuthorizationDenied', 'onError', 'onClose'];

const gateway = gatewayForSuite();
const newPage = browserForSuite(['--test-third-party-cookie-phaseout']);

async function bundle(input: string, define = {}) {
  const options = { write: false, minify: false, modulePreload: false, rolldownOptions: { input } };
  return (await build({ configFile: false, logLevel: 'error', define, build: options })).output[0].code;
}

const serve = (script: () => string) =>
  secondSite(({ url }, response) =>
    url === '/page.js'
      ? response.setHeader('content-type', 'text/javascript').end(script())
      : response
          .setHeader('content-type', 'text/html')
          .end('<!doctype html><div id="root"></div><script type="module" src="/page.js"></script>'),
  );

let hostScript = '';
beforeAll(async () => {
  hostScript = await bundle('test/oauth/embed-host.ts');
});

/**
 * Chromium sends a press to the page around a frame until it has drawn that frame, and Playwright does not notice.
 * So, as a person does, this waits for the control to answer the pointer.
 */
async function click(control) {
  const isUnderPointer = () => control.hover().then(() => control.evaluate((element) => element.matches(':hover')));
  await expect.poll(isUnderPointer).toBe(true);
  await control.click();
}

/** What a user does in the dialog of `page`. */
function dialogOf(page) {
  const frame = page.frameLocator('dialog iframe');
  const press = (name) => click(frame.getByRole('button', { name, exact: true }));
  async function fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = frame.getByLabel(label, { exact: true });
      await click(field);
      await field.fill(value);
    }
  }
  return {
    frame,
    press,
    fill,
    async signUp(email = `${randomUUID()}@example.com`) {
      await fill({ Email: email, Password: PASSWORD });
      await press('Create account');
      await frame.getByLabel('Time zone').waitFor();
      return email;
    },
    async giveName(name = 'Ada') {
      await fill({ Name: name });
      await press('Continue');
    },
    async signIn({ email }) {
      await fill({ Email: email, Password: PASSWORD });
      await press('Sign in');
    },
  };
}

/** Another site with the component on it, after a click on the trigger. */
async function opened(
  { authorization = {}, ...given } = {},
  { makeApp = approvedApp, hostname = 'localhost', page = null } = {},
) {
  const site = (await serve(() => hostScript)).replace('localhost', hostname);
  const redirectUri = `${site}/done?code=own`;
  const app = await makeApp(gateway, { type: 'PUBLIC', redirectUris: [redirectUri] });
  const props = {
    host: gateway.url,
    oAuthClientId: app.clientId,
    callbacks: CALLBACKS,
    authorization: {
      redirectUri,
      scope: ['PROFILE_READ'],
      state: 'state 1',
      codeChallenge: CHALLENGE,
      ...authorization,
    },
    ...given,
  };
  page ??= await newPage();
  await page.goto(site);
  await page.evaluate((props) => show(props), props);
  await page.getByRole('button', { name: props.trigger ?? 'Continue with Hexgate' }).click();
  async function outcome() {
    await page.waitForFunction(() => calls.length > 0 && !document.querySelector('dialog'));
    const [only, ...more] = await page.evaluate(() => calls);
    expect(more).toEqual([]);
    return only;
  }
  return { app, page, props, redirectUri, outcome, ...dialogOf(page) };
}

const failed = (code: string, words = '') => ['onError', { code, message: expect.stringContaining(words) }];

describe('in callback mode', () => {
  it('signs a user up, takes their profile and consent, then sends the verification mail, all without a cookie', async () => {
    const user = { email: 'ada@example.com', name: 'Ada Lovelace', username: 'ada' };
    const { app, page, frame, fill, press, outcome } = await opened({ user, theme: 'dark', trigger: 'Connect' });
    await fill({ Password: PASSWORD });
    expect(await frame.locator('html').getAttribute('data-theme')).toBe('dark');
    await press('Create account');
    await press('Continue');
    await expectText(frame.getByRole('list'), 'See your profile');
    await expect.poll(() => frame.getByRole('button', { name: 'Allow' }).isEnabled()).toBe(true);
    await expectAccessible(page.frames()[1]);
    expect(await lastMailTo(gateway, user.email)).toBeUndefined();
    await press('Allow');

    const [name, { code }] = await outcome();
    const { body: tokens } = await app.exchange(code);
    expect(name).toBe('onAuthorizationAllowed');
    expect((await gateway.get('/v2/me', bearer(tokens.access_token))).body.data).toMatchObject(user);
    expect(tokenIn(await lastMailTo(gateway, user.email))).toBeDefined();
    expect(await page.context().cookies()).toEqual([]);
  });

  it('reports a denial', async () => {
    const { signUp, giveName, press, outcome } = await opened();
    await signUp();
    await giveName();
    await press('Deny');
    expect(await outcome()).toEqual(['onAuthorizationDenied']);
  });

  it.each([
    ['its button', ({ page }) => page.getByRole('button', { name: 'Close' }).click()],
    ['Escape', ({ frame }) => frame.getByLabel('Time zone').press('Escape')],
  ])('reports being closed with %s, gives the focus back, and still mails a new user', async (_, close) => {
    const dialog = await opened();
    const email = await dialog.signUp();
    await close(dialog);
    expect(await dialog.outcome()).toEqual(['onClose']);
    await expectText(dialog.page.locator(':focus'), 'Continue with Hexgate');
    await expect.poll(() => lastMailTo(gateway, email)).toBeDefined();
  });

  it('runs the example page', async () => {
    let script = '';
    const site = await serve(() => script);
    const { clientId } = await approvedApp(gateway, { type: 'PUBLIC', redirectUris: [`${site}/`] });
    script = await bundle('web/embed/example/main.tsx', {
      'import.meta.env.VITE_HEXGATE_URL': JSON.stringify(gateway.url),
      'import.meta.env.VITE_CLIENT_ID': JSON.stringify(clientId),
    });
    const page = await newPage({ viewport: { width: 360, height: 480 } });
    const { signUp, giveName, press } = dialogOf(page);
    await page.goto(site);
    await page.getByRole('button').click();
    await signUp();
    await giveName('Grace');
    await press('Allow');
    await expectText(page.getByRole('status'), 'Welcome, Grace.');
  });
});

describe('in redirect mode', () => {
  it.each(['Allow', 'Deny'])('signs a user in, and after "%s" goes to the redirect URI', async (button) => {
    const user = await signedInUser(gateway, { password: PASSWORD });
    await gateway.data(
      'mutation { profileUpdate(input: { name: "Ada" }) { userErrors { message } } }',
      {},
      user.headers,
    );
    const { app, page, redirectUri, press, signIn } = await opened({ callbacks: [] });
    await press('Sign in instead');
    await signIn(user);
    await press(button);
    await page.waitForURL(/iss=/);
    const { code, ...rest } = Object.fromEntries(new URLSearchParams(page.url().replace(redirectUri, '')));
    expect(rest).toEqual({ state: 'state 1', iss: gateway.url, ...(button === 'Deny' && { error: 'access_denied' }) });
    expect(await statusFor(gateway, (await app.exchange(code)).body)).toBe(button === 'Allow' ? 200 : 401);
    expect(await lastMailTo(gateway, user.email)).toBeUndefined();
  });
});

describe('onError', () => {
  it.each([
    [{ oAuthClientId: '' }, 'oAuthClientId is required'],
    [{ oAuthClientId: 'nobody' }, 'Client not found'],
    [{ host: 'hexgate.example' }, 'host must be'],
    [{ authorization: { redirectUri: 'https://app.example/' } }, 'this page’s origin'],
    [{ authorization: { state: '' } }, 'state is required'],
    [{ authorization: { scope: 'PROFILE_READ' } }, 'must be an array'],
    [{ authorization: { scope: ['BOOKING_READ'] } }, 'exceeds'],
    [{ authorization: { codeChallenge: undefined } }, 'required for public clients'],
  ])('gets INVALID_PROPS for %j', async (props, words) => {
    expect(await (await opened(props)).outcome()).toEqual(failed('INVALID_PROPS', words));
  });

  it('gets UNKNOWN when no server answers, and in its absence the page says so', async () => {
    const host = `http://127.0.0.1:${await freePort()}`;
    expect(await (await opened({ host })).outcome()).toEqual(failed('UNKNOWN', host));
    await expectText((await opened({ host, callbacks: [] })).page.getByRole('alert'), host);
  });

  it('gets SIGNUP_FAILED when sign-up is refused', async () => {
    const { page, fill, press, outcome } = await opened({ user: { email: 'late@example.com' } });
    await fill({ Password: PASSWORD });
    await page.route('**/graphql', (route) => route.fulfill({ json: { errors: [{ message: 'Sign-up is closed.' }] } }));
    await press('Create account');
    expect(await outcome()).toEqual(failed('SIGNUP_FAILED', 'closed'));
  });

  it('gets ONBOARDING_FAILED when the session ends on the way, but not for what the user can put right', async () => {
    const { frame, signUp, giveName, outcome } = await opened({ user: { username: 'not a username' } });
    await signUp();
    await giveName();
    await expectText(frame.getByRole('alert'), 'A username is');
    await gateway.domain.accounts.store.write(({ db }) => db.deleteFrom('sessions').execute());
    await giveName();
    expect(await outcome()).toEqual(failed('ONBOARDING_FAILED'));
  });

  it('gets AUTHORIZATION_FAILED when a stranger signs in to a client in review', async () => {
    const { signIn, outcome } = await opened({}, { makeApp: pendingApp });
    await signIn(await signedInUser(gateway, { password: PASSWORD }));
    expect(await outcome()).toEqual(failed('AUTHORIZATION_FAILED', 'not approved'));
  });

  it('gets STATE_MISMATCH, and no code, when the state has changed under the dialog', async () => {
    const { page, frame, props, signUp, giveName, press, outcome } = await opened();
    await signUp();
    await giveName();
    await frame.getByRole('button', { name: 'Allow' }).click({ trial: true });
    await page.evaluate((props) => show(props), {
      ...props,
      authorization: { ...props.authorization, state: 'state 2' },
    });
    await press('Allow');
    expect(await outcome()).toEqual(failed('STATE_MISMATCH'));
  });
});

describe('the frame', () => {
  const forge = () => parent.postMessage({ type: 'answer', added: '&code=forged', state: 'state 1' }, '*');

  it('is the only window whose messages count', async () => {
    const { page, frame, outcome } = await opened();
    await frame.getByLabel('Email').waitFor();
    const addFrame = (src) =>
      new Promise((onload) => document.body.append(Object.assign(document.createElement('iframe'), { src, onload })));
    await page.evaluate(addFrame, page.frames()[1].url());
    await page.frameLocator('body > iframe').getByLabel('Email').evaluate(forge);
    await page.getByRole('button', { name: 'Close' }).click();
    expect(await outcome()).toEqual(['onClose']);
  });

  it('counts only while it shows a page of the host', async () => {
    const [page, location] = [await newPage(), await serve(() => `(${forge})(); document.body.append('Sent')`)];
    await page.route('**/onboarding?*', (route) => route.fulfill({ status: 302, headers: { location } }));
    const { frame, outcome } = await opened({}, { page });
    await frame.getByText('Sent').waitFor();
    await page.getByRole('button', { name: 'Close' }).click();
    expect(await outcome()).toEqual(['onClose']);
  });

  it('may be shown only by the origin of a registered redirect URI', async () => {
    const app = await approvedApp(gateway, { redirectUris: ['https://app.example:8443/callback', 'notes://done'] });
    for (const [redirect_uri, ancestors] of [
      ['https://app.example:8443/callback', 'https://app.example:8443'],
      ['https://elsewhere.example/', "'none'"],
      ['notes://done', "'none'"],
    ]) {
      const { headers } = await gateway.request(`/auth/oauth2/onboarding?${app.query({ redirect_uri })}`);
      expect(headers.get('content-security-policy').split('frame-ancestors ')[1]).toBe(ancestors);
    }
  });

  it('never uses a session that the browser already has', async () => {
    const [page, user] = [await newPage(), await signedInUser(gateway, { password: PASSWORD })];
    const query = `mutation { sessionCreate(input: { email: "${user.email}", password: "${PASSWORD}" }) { token } }`;
    await page.request.post(`${gateway.url}/graphql`, { data: { query } });
    expect(await page.context().cookies()).toHaveLength(1);
    const { frame } = await opened({}, { hostname: '127.0.0.1', page });
    await expectText(frame.getByRole('heading'), 'Create your account');
  });

  it('keeps its place and size from step to step, so that no press is lost', async () => {
    const { page, frame, signUp, giveName } = await opened();
    const box = () => page.locator('dialog iframe').boundingBox();
    await page.locator('dialog').waitFor();
    const first = await box();
    await signUp();
    expect(await box()).toEqual(first);
    await giveName();
    await frame.getByRole('button', { name: 'Allow' }).click({ trial: true });
    expect(await box()).toEqual(first);
  });

  it('keeps Allow off while the page around fades, crops or covers it', async () => {
    const { page, frame, signUp, giveName } = await opened();
    await signUp();
    await giveName();
    const expectAllow = (isEnabled) =>
      expect.poll(() => frame.getByRole('button', { name: 'Allow' }).isEnabled()).toBe(isEnabled);
    for (const content of [
      'iframe { opacity: 0.1 }',
      'dialog { height: 120px; overflow: hidden }',
      'dialog::after { content: ""; position: absolute; inset: 50px; background: white; pointer-events: none }',
    ]) {
      await expectAllow(true);
      const style = await page.addStyleTag({ content });
      await expectAllow(false);
      await style.evaluate((element) => element.remove());
    }
  });
});
