// A page that shows the component with the props that a test gives it, and records its callbacks in `calls`.
import { createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { OnboardingEmbed } from '../../web/embed/onboarding-embed.tsx';

const root = createRoot(document.body.appendChild(document.createElement('main')));
const calls = [];

function show({ callbacks, trigger, ...props }) {
  const listeners = callbacks.map((name) => [name, (...values) => calls.push([name, ...values])]);
  const all = {
    ...props,
    ...Object.fromEntries(listeners),
    trigger: trigger && createElement('button', { type: 'button' }, trigger),
  };
  root.render(createElement(StrictMode, null, createElement(OnboardingEmbed, all)));
}

Object.assign(window, { calls, show });
