import { expose } from 'comlink';
import { tasks, type Tasks } from './tasks.js';

expose((job: { task: keyof Tasks }) => tasks[job.task](job as never));
