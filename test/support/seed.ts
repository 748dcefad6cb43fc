import fc from 'fast-check';

// Property tests are repeatable. Set TEST_SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20_270_102) });
