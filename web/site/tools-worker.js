// A Web Worker for the jobs for making, importing and printing puzzles.

import init, { receiveFile, wantedFiles, work } from "./tools-program.js";
import { serveJobs } from "./worker.js";

serveJobs({ default: init, receiveFile, wantedFiles, work });
