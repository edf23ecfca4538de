import '@fontsource/barlow/latin-500.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow-condensed/latin-600.css';
import '@fontsource/barlow-condensed/latin-700.css';
import './ui/common/theme.css';
import { h, render } from 'preact';
import { App } from './ui/App';

render(h(App, {}), document.body);
