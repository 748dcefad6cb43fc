import { createClient } from '../kit/client.ts';
import { mount } from '../kit/mount.tsx';
import { Console } from './console.tsx';
import './styles/layout.css';
import './styles/parts.css';
import './styles/facts.css';
import './styles/items.css';
import './styles/start.css';
import './styles/table.css';

mount(createClient(), <Console />);
