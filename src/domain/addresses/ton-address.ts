// The two forms of a TON account address, as TEP-2 defines them.

export type AddressForm = 'raw_form' | 'friendly_bounceable' | 'friendly_non_bounceable';

export interface FriendlySpellings {
  readonly b64: string;
  readonly b64url: string;
}

export interface TonAddress {
  readonly rawForm: string;
  readonly bounceable: FriendlySpellings;
  readonly nonBounceable: FriendlySpellings;
  readonly givenType: AddressForm;
  readonly testOnly: boolean;
}

interface Account {
  readonly workchain: number;
  readonly id: Buffer;
  readonly givenType: AddressForm;
  readonly testOnly: boolean;
}

const RAW = /^(-?\d{1,3}):([0-9a-f]{64})$/i;
const FRIENDLY = /^[\w+/-]{48}$/;
const FRIENDLY_LENGTH = 48;

// A friendly address is 36 bytes: a tag, the workchain, the 32 bytes of the account, and a checksum of those.
const BOUNCEABLE = 0x11;
const NON_BOUNCEABLE = 0x51;
const TEST_ONLY = 0x80;
const CHECKSUM_AT = 34;

/** CRC-16/XMODEM, a byte at a time. */
function checksum(bytes: Buffer): number {
  let crc = 0;
  for (let index = 0; index < CHECKSUM_AT; index++) {
    let mixed = (crc >> 8) ^ (bytes[index] as number);
    mixed ^= mixed >> 4;
    crc = ((crc << 8) ^ (mixed << 12) ^ (mixed << 5) ^ mixed) & 0xffff;
  }
  return crc;
}

function readRaw(text: string): Account | null {
  const [, digits, hex] = RAW.exec(text) ?? [];
  const workchain = Number(digits);
  if (hex === undefined || workchain < -128 || workchain > 127) return null;
  return { workchain, id: Buffer.from(hex, 'hex'), givenType: 'raw_form', testOnly: false };
}

function readFriendly(text: string): Account | null {
  // A query string turns `+` into a space. The tag makes the first character a letter or digit, but the last may be one.
  const base64 = text.slice(0, FRIENDLY_LENGTH).replaceAll(' ', '+') + text.slice(FRIENDLY_LENGTH).trim();
  if (!FRIENDLY.test(base64)) return null;
  const bytes = Buffer.from(base64, 'base64');
  const tag = bytes.readUInt8(0) & ~TEST_ONLY;
  if ((tag !== BOUNCEABLE && tag !== NON_BOUNCEABLE) || bytes.readUInt16BE(CHECKSUM_AT) !== checksum(bytes))
    return null;
  return {
    workchain: bytes.readInt8(1),
    id: bytes.subarray(2, CHECKSUM_AT),
    givenType: tag === BOUNCEABLE ? 'friendly_bounceable' : 'friendly_non_bounceable',
    testOnly: bytes.readUInt8(0) !== tag,
  };
}

function spell({ workchain, id, testOnly }: Account, tag: number): FriendlySpellings {
  const bytes = Buffer.allocUnsafe(CHECKSUM_AT + 2);
  bytes.writeUInt8(testOnly ? tag | TEST_ONLY : tag, 0);
  bytes.writeInt8(workchain, 1);
  bytes.set(id, 2);
  bytes.writeUInt16BE(checksum(bytes), CHECKSUM_AT);
  return { b64: bytes.toString('base64'), b64url: bytes.toString('base64url') };
}

/** Every spelling of the address that `text` spells, or null if it spells none. */
export function parseTonAddress(text: string): TonAddress | null {
  const account = readRaw(text.trim()) ?? readFriendly(text.trimStart());
  return (
    account && {
      rawForm: `${account.workchain}:${account.id.toString('hex')}`,
      bounceable: spell(account, BOUNCEABLE),
      nonBounceable: spell(account, NON_BOUNCEABLE),
      givenType: account.givenType,
      testOnly: account.testOnly,
    }
  );
}
