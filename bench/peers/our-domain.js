import { systemClock } from '../../dist/domain/clock.js';
import { openDomain } from '../../dist/domain/domain.js';
import { readSettings } from '../../dist/server/settings.js';

export const settings = readSettings(process.env);
const domain = await openDomain({ ...settings, mapsFiles: true }, systemClock);

const anonymous = () => ({ domain, caller: { address: '127.0.0.1', isOperator: false } });

/** Like Hexgate, it looks up a key only where one is sent. */
export function context({ headers }) {
  const secret = headers['svc-api-key'];
  if (!secret) return anonymous();
  return domain.accounts.lookUpKey(secret).then((key) => ({ domain, caller: { ...anonymous().caller, key } }));
}
