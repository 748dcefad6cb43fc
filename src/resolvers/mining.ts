import './mining/details.ts';
import './mining/live.ts';
import './mining/miners.ts';
import './mining/pools.ts';
import './mining/viewer.ts';
