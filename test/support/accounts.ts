import { bearer } from './users.ts';

export const PASSWORD = 'a long enough phrase';
export const OTHER_PASSWORD = 'quite another phrase';

const ERRORS = 'userErrors { field message }';
const SESSION = `token user { id email isEmailVerified } ${ERRORS}`;

/** The account mutations, as one client of `gateway`. A result with a session also has its `headers`. */
export function accountClient(gateway) {
  async function send(operation: string, variables, user?) {
    const { result } = await gateway.data(operation, variables, user?.headers);
    return result?.token ? { ...result, headers: bearer(result.token) } : result;
  }
  const withInput = (name: string, type: string, fields: string) => (input, user?) =>
    send(`mutation ($input: ${type}!) { result: ${name}(input: $input) { ${fields} } }`, { input }, user);
  const withText = (name: string, argument: string, fields: string) => (text: string, user?) =>
    send(`mutation ($text: String!) { result: ${name}(${argument}: $text) { ${fields} } }`, { text }, user);

  return {
    signUp: withInput('userCreate', 'UserCreateInput', SESSION),
    signIn: withInput('sessionCreate', 'SessionCreateInput', SESSION),
    resetPassword: withInput('passwordReset', 'PasswordResetInput', SESSION),
    changePassword: withInput('passwordChange', 'PasswordChangeInput', SESSION),
    changeEmail: withInput('emailChange', 'EmailChangeInput', `user { email pendingEmail } ${ERRORS}`),
    updateProfile: withInput(
      'profileUpdate',
      'ProfileInput',
      `user { username name bio avatarUrl timeZone weekStart timeFormat } ${ERRORS}`,
    ),
    createKey: withInput(
      'apiKeyCreate',
      'ApiKeyCreateInput',
      `secret apiKey { id name hint network mayFeed } ${ERRORS}`,
    ),
    assignPlan: withInput(
      'planAssign',
      'PlanAssignInput',
      `user { subscription { plan { name } expiresAt } } ${ERRORS}`,
    ),
    updatePlan: withInput('planUpdate', 'PlanUpdateInput', `plan { name rpm maxDomainSize } ${ERRORS}`),
    verify: withText('emailVerify', 'token', `user { email isEmailVerified } ${ERRORS}`),
    askForReset: withText('passwordResetSend', 'email', ERRORS),
    deleteAccount: withText('userDelete', 'password', ERRORS),
    sendVerification: (user) => send(`mutation { result: emailVerificationSend { ${ERRORS} } }`, {}, user),
    viewer: (user, fields = 'email isEmailVerified') => send(`{ result: viewer { ${fields} } }`, {}, user),
  };
}

/** How the address service answers a key: 200, or 401 for one that does not exist. */
export async function statusWithKey(gateway, key: string, header = 'x-api-key') {
  return (await gateway.get(`/api/v2/detectAddress?address=0:${'0'.repeat(64)}`, { [header]: key })).status;
}
