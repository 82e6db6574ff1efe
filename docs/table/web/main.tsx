import { MODULES } from './catalogue';
import { startApp } from './start';

startApp(MODULES);
