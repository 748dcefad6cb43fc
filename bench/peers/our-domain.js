import { systemClock } from '../../dist/domain/clock.js';
import { openDomain } from '../../dist/domain/domain.js';
import { readSettings } from '../../dist/server/settings.js';

export const settings = readSettings(process.env);
const domain = await openDomain(settings, systemClock);

export const context = () => ({ domain, caller: { address: '127.0.0.1', isOperator: false } });
