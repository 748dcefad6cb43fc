const MONEY = 'decimal(28, 12)';
export const miningcoreSchema = (time) => `
  create table shares (poolid text not null, difficulty float8 not null, miner text not null, worker text,
    useragent text, ipaddress text not null, created ${time} not null);
  create table blocks (id bigserial primary key, poolid text not null, blockheight bigint not null, status text not null,
    effort float8, miner text, reward ${MONEY}, hash text, created ${time} not null);
  create table balances (poolid text, address text, amount ${MONEY} not null, primary key (poolid, address));
  create table balance_changes (id bigserial primary key, poolid text not null, address text not null,
    amount ${MONEY} not null, usage text, created ${time} not null);
  create table payments (id bigserial primary key, poolid text not null, address text not null, amount ${MONEY} not null,
    transactionconfirmationdata text not null, created ${time} not null);
  create table miner_settings (poolid text, address text, paymentthreshold ${MONEY} not null, created ${time} not null,
    updated ${time} not null, primary key (poolid, address));
  create table poolstats (id bigserial primary key, poolid text not null, poolhashrate float8 not null default 0,
    networkhashrate float8 not null default 0, networkdifficulty float8 not null default 0,
    blockheight bigint not null default 0, created ${time} not null);
  create table minerstats (id bigserial primary key, poolid text not null, miner text not null, worker text not null,
    hashrate float8 not null, created ${time} not null);
  create index on shares (poolid, created);
  create index on poolstats (poolid, created);
  create index on minerstats (poolid, created);`;
