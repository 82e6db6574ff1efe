import { MODULES } from '../catalogue';
import { startWorker } from './start';

startWorker(MODULES);
