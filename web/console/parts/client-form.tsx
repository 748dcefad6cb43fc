import { type ChangeEvent, type ReactNode, useState } from 'react';
import type {
  ClientDetailsFragment,
  OAuthClientCreateInput,
  OAuthScope,
  OAuthScopeLevel,
  PermissionFragment,
} from '../../generated/graphql.ts';
import { Checkbox, Field, TextArea } from '../../kit/fields.tsx';
import type { Entered } from '../../kit/form.tsx';

const LEVELS: Record<OAuthScopeLevel, string> = {
  USER: 'User scopes',
  TEAM: 'Team scopes',
  ORG: 'Organization scopes',
};
const MAX_LOGO_BYTES = 256 * 1024;

/** What `ClientFields` holds. The logo is left out unless it was chosen or removed. */
export function clientInput(entered: Entered): Omit<OAuthClientCreateInput, 'type'> {
  return {
    name: entered.text('name'),
    purpose: entered.optional('purpose'),
    websiteUrl: entered.optional('websiteUrl'),
    redirectUris: entered.text('redirectUris').split(/\s+/).filter(Boolean),
    scopes: entered.getAll('scopes') as OAuthScope[],
    logo: entered.optional('logoData') ?? (entered.has('removeLogo') ? null : undefined),
  };
}

function LogoField({ hasLogo }: { hasLogo: boolean }): ReactNode {
  const [data, setData] = useState('');
  function read({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    setData('');
    target.setCustomValidity(file && file.size > MAX_LOGO_BYTES ? 'This file is larger than 256 KB.' : '');
    if (!file || !target.reportValidity()) return;
    const reader = new FileReader();
    reader.onload = () => setData(String(reader.result));
    reader.readAsDataURL(file);
  }
  return (
    <div>
      <Field
        name="logo"
        label="Logo"
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hint="A PNG, JPEG or WebP of up to 256 KB."
        onChange={read}
      />
      <input type="hidden" name="logoData" value={data} />
      {hasLogo && <Checkbox name="removeLogo" label="Remove the logo" />}
    </div>
  );
}

interface ClientFieldsProps {
  client?: ClientDetailsFragment;
  permissions: readonly PermissionFragment[];
}

export function ClientFields({ client, permissions }: ClientFieldsProps): ReactNode {
  return (
    <>
      <div className="fields">
        <Field name="name" label="Name" required defaultValue={client?.name} />
        <Field
          name="websiteUrl"
          label="Website"
          type="url"
          placeholder="https://"
          defaultValue={client?.websiteUrl ?? ''}
        />
      </div>
      <TextArea
        name="purpose"
        label="Purpose"
        hint="For the administrator who reviews it."
        defaultValue={client?.purpose ?? ''}
      />
      <TextArea
        name="redirectUris"
        label="Redirect URIs"
        hint="One a line, up to 10."
        required
        spellCheck={false}
        defaultValue={client?.redirectUris.join('\n')}
      />
      <LogoField hasLogo={Boolean(client?.logoUrl)} />
      {Object.entries(LEVELS).map(([level, heading]) => {
        const offered = permissions.filter((permission) => permission.level === level);
        return (
          <details
            key={level}
            className="scopes"
            open={level === 'USER' || offered.some(({ scope }) => client?.scopes.includes(scope))}
          >
            <summary>{heading}</summary>
            <div className="fields">
              {offered.map(({ scope, description }) => (
                <Checkbox
                  key={scope}
                  name="scopes"
                  value={scope}
                  label={
                    <span>
                      <code>{scope}</code> <span className="detail">{description}</span>
                    </span>
                  }
                  defaultChecked={client?.scopes.includes(scope)}
                />
              ))}
            </div>
          </details>
        );
      })}
    </>
  );
}
