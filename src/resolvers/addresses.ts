import { detectAddress } from '../domain/addresses/detect.ts';
import { TonAddressType } from '../schema/addresses.ts';
import { builder } from '../schema/builder.ts';

builder.queryField('detectAddress', (t) =>
  t.field({
    description:
      'Checks a TON address and gives all its spellings. By default, 1 request a second may use it, or 10 with an API key.',
    type: TonAddressType,
    nullable: true,
    args: { address: t.arg.string({ description: 'A raw or friendly address.', required: true }) },
    resolve: (_, { address }, { domain, caller }) => detectAddress(domain.addresses, caller, address),
  }),
);
