// A Web Worker for the jobs that playing needs.

import init, { work } from "./page-program.js";
import { serveJobs } from "./worker.js";

serveJobs({ default: init, work });
