// A Web Worker for the jobs for making, importing and printing puzzles.

import init, { work } from "./tools-program.js";
import { serveJobs } from "./worker.js";

serveJobs({ default: init, work });
