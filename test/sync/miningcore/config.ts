export const COINS = {
  litecoin: { name: 'Litecoin', symbol: 'LTC', family: 'bitcoin', shareMultiplier: 65_536 },
  monero: { name: 'Monero', symbol: 'XMR', family: 'cryptonote' },
  zcash: { name: 'Zcash', symbol: 'ZEC', family: 'equihash', networks: { main: { diff1: `0007${'f'.repeat(60)}` } } },
  ergo: { name: 'Ergo', symbol: 'ERG', family: 'ergo' },
  novel: { name: 'Novel', symbol: 'NOV', family: 'novel' },
};

export const poolText = (id, coin, scheme = 'PPLNS') => `{
  "id": "${id}", "Enabled": true, "coin": "${coin}", // Miningcore allows comments and any letter case.
  "rewardRecipients": [{ "address": "fees", "percentage": 1.1 }, { "address": "gift", "percentage": 0.6 }],
  "paymentProcessing": { "minimumPayment": 0.01, "payoutScheme": "${scheme}", },
}`;
