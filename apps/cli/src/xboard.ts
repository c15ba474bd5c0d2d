#!/usr/bin/env node
import { start } from './start.js';

start(['fish', 'xboard', ...process.argv.slice(2)]);
