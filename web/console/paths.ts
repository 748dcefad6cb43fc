const encode = encodeURIComponent;

/** The pages whose paths hold a value. */
export const paths = {
  breach: (name: string) => `/breaches/${encode(name)}`,
  client: (clientId: string) => `/account/clients/${encode(clientId)}`,
  domain: (name: string) => `/account/domains/${encode(name)}`,
  pool: (coin: string) => `/pools/${encode(coin)}`,
  miner: (coin: string, address: string) => `/pools/${encode(coin)}/miners/${encode(address)}`,
};
