import type { FriendlySpellings, TonAddress } from '../domain/addresses/ton-address.ts';
import { builder } from './builder.ts';

const FormType = builder.enumType('TonAddressForm', {
  description: 'The ways to write a TON address.',
  values: {
    RAW_FORM: { value: 'raw_form', description: 'The workchain, a colon and 64 hex digits.' },
    FRIENDLY_BOUNCEABLE: {
      value: 'friendly_bounceable',
      description: 'Base64, asking that a failed transfer come back.',
    },
    FRIENDLY_NON_BOUNCEABLE: { value: 'friendly_non_bounceable', description: 'Base64, asking that a transfer stay.' },
  } as const,
});

const SpellingsType = builder.objectRef<FriendlySpellings>('FriendlyTonAddress').implement({
  description: 'A 48-character TON address in both base64 alphabets.',
  fields: (t) => ({
    b64: t.exposeString('b64', { description: 'With `+` and `/`.' }),
    b64url: t.exposeString('b64url', { description: 'With `-` and `_`, safe in a URL.' }),
  }),
});

export const TonAddressType = builder.objectRef<TonAddress>('TonAddress').implement({
  description: 'A TON account address in all its spellings. It describes the text that was given, so it has no `id`.',
  fields: (t) => ({
    rawForm: t.exposeString('rawForm', { description: 'The workchain, a colon and 64 lower-case hex digits.' }),
    bounceable: t.expose('bounceable', { description: 'The spellings for contracts.', type: SpellingsType }),
    nonBounceable: t.expose('nonBounceable', { description: 'The spellings for wallets.', type: SpellingsType }),
    givenType: t.expose('givenType', { description: 'The form that the address was given in.', type: FormType }),
    testOnly: t.exposeBoolean('testOnly', { description: 'Whether it was marked for the test network alone.' }),
  }),
});
