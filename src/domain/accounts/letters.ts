import type { Mail } from './outbox.ts';

type Letter = Omit<Mail, 'to'>;

// No letter quotes what a user typed: anyone can have one sent to a stranger.
function letter(subject: string, ...paragraphs: string[]): Letter {
  return { subject, text: paragraphs.join('\n\n') };
}

export function confirmAddress(link: string): Letter {
  return letter(
    'Confirm your email address',
    'To confirm this address for your Hexgate account, open this link within a day:',
    link,
    'If you did not ask for this, ignore it. Nobody can confirm the address without you.',
  );
}

export function addressInUse(publicUrl: string): Letter {
  return letter(
    'You already have an account',
    'Someone asked to use this address for another Hexgate account. It stays with the account that you have, and the other one can see nothing of yours.',
    `If that was you, sign out, then sign in to your first account or reset its password at ${publicUrl}/`,
  );
}

export function addressChanged(): Letter {
  return letter(
    'Your email address was changed',
    'Your Hexgate account now has another email address.',
    'If you did not do this, tell the operator of the service at once.',
  );
}

export function resetPassword(link: string): Letter {
  return letter(
    'Reset your password',
    'To choose a new password for your Hexgate account, open this link within an hour:',
    link,
    'If you did not ask for this, ignore it. Your password stays as it is.',
  );
}

export function noAccount(publicUrl: string): Letter {
  return letter(
    'No account has this address',
    `Someone asked to reset a password at ${publicUrl}/, but no account there has this address.`,
    'If that was you, try the other addresses that you use. If not, ignore this.',
  );
}
