// Type-checked by .ci/check-package in a folder where Hexgate has been installed.
import { OnboardingEmbed } from 'hexgate/embed';

const authorization = { redirectUri: 'https://app.example/back', scope: ['PROFILE_READ'], state: 'random' };

export const right = (
  <OnboardingEmbed
    oAuthClientId="id"
    host="https://gate.example"
    authorization={authorization}
    onAuthorizationAllowed={({ code }) => code.length}
  />
);

// @ts-expect-error: the types must be there to notice this.
export const wrong = <OnboardingEmbed oAuthClientId="id" authorization={authorization} theme="pink" />;
