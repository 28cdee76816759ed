// A Web Worker for the jobs that playing needs.

import init, { receiveFile, wantedFiles, work } from "./page-program.js";
import { serveJobs } from "./worker.js";

serveJobs({ default: init, receiveFile, wantedFiles, work });
